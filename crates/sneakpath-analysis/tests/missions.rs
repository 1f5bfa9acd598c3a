//! The bound with no guards, held against the analysis of flat plans, which knows nothing of objectives.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sneakpath::{Level, LevelDef, ObjectiveDef, Shape};
use sneakpath_analysis::{Analysis, Options, Verdict, analyze};
use sneakpath_levelgen::wild;

fn verdict(def: &LevelDef) -> Analysis {
    let mut options = Options::default();
    (options.verdict_only, options.cell) = (true, Some(1.0));
    analyze(&Level::new(def.clone()).unwrap(), &options).unwrap()
}

/// A dart that holds a point, and may reach far into the walls round it.
fn dart([x, y]: [f64; 2], random: &mut Pcg64Mcg) -> Shape {
    let [a, b, c] = [(); 3].map(|()| random.random_range(0.1..3.0));
    Shape::Polygon(vec![[x - a, y - b], [x, y - 0.05], [x + c, y - b], [x, y + a]])
}

#[test]
fn objectives_laid_along_a_walk_never_raise_the_bound_above_it() {
    let mut tried = 0;
    for seed in 0..40 {
        let (mut def, mut random) = (wild(seed), Pcg64Mcg::seed_from_u64(seed));
        def.guards.clear();
        let Analysis { fastest: Some(walk), lower_bound: Some(shortest), .. } = verdict(&def) else {
            continue;
        };
        let count = random.random_range(1..=4);
        for index in 0..count {
            let part = (f64::from(index) + random.random::<f64>()) / f64::from(count);
            let at = walk.position(part * walk.duration()).unwrap();
            let mut objective = ObjectiveDef::new(format!("gem {index}"), at);
            objective.radius = random.random_range(0.01..1.5);
            objective.shape = random.random_bool(0.5).then(|| dart(at, &mut random));
            def.objectives.push(objective);
        }
        def.objectives_in_order = seed % 2 == 0;
        def.goal.shape = (seed % 3 == 0).then(|| dart(walk.position(walk.duration()).unwrap(), &mut random));
        assert_eq!(Level::new(def.clone()).unwrap().replay(&walk), Ok(()), "seed {seed}");

        let analysis = verdict(&def);
        assert_ne!(analysis.verdict, Verdict::Impossible, "seed {seed}");
        let bound = analysis.lower_bound.unwrap();
        assert!(bound <= walk.duration(), "seed {seed}: {bound} s");
        assert!(def.goal.shape.is_some() || bound > shortest - 0.01, "seed {seed}: {bound} s");
        tried += 1;
    }
    assert!(tried > 25, "{tried}");
}
