//! The pictures of an analysis, and the names of their files.

use sneakpath_analysis::Analysis;

/// Something that a [`Studio`](crate::Studio) can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Picture {
    /// The overview: the fastest route over the other routes, or the obstacle.
    Routes,
    /// The share of routes that pass each spot.
    Heat,
    /// The share of routes that are on each spot at one moment.
    HeatAt,
    /// What is never seen, sometimes seen, and seen at one moment.
    SafeSpots,
    /// The share of the time that each spot is seen.
    Watched,
    /// The safest route beside the fastest. It needs the answers.
    Risk,
    /// Where simulated players are caught, by skill. It needs the answers.
    Caught,
    /// The most forgiving route beside the fastest, and its tightest moment.
    Slack,
    /// Guards, cones and players in motion.
    Animation,
    /// A typical route of each family, with its waits. It needs the analysis's answers.
    Families,
    /// Where no route can go, and where every route must. It needs the analysis's answers.
    Places,
    /// One HTML file with the viewer, the answers and the rules, which opens from disk.
    Report,
}

impl Picture {
    /// Every picture, the overview first.
    pub const ALL: &'static [Picture] = &[
        Self::Routes,
        Self::Heat,
        Self::HeatAt,
        Self::SafeSpots,
        Self::Watched,
        Self::Families,
        Self::Slack,
        Self::Risk,
        Self::Places,
        Self::Caught,
        Self::Animation,
        Self::Report,
    ];

    /// Whether `analysis` holds what it shows. If not, it can still be drawn, and says what is missing.
    pub fn suits(self, analysis: &Analysis) -> bool {
        let answers = analysis.answers.as_ref().filter(|_| analysis.fastest.is_some());
        match self {
            Self::Families | Self::Slack | Self::Risk | Self::Places => answers.is_some(),
            Self::Caught => answers.is_some_and(|answers| answers.bots.is_some()),
            _ => true,
        }
    }

    /// The name to save it under, whose ending gives its format.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Routes => "routes.png",
            Self::Heat => "heat.png",
            Self::HeatAt => "heat-at.png",
            Self::SafeSpots => "safe-spots.png",
            Self::Watched => "watched.png",
            Self::Risk => "risk.png",
            Self::Caught => "caught.png",
            Self::Slack => "slack.png",
            Self::Animation => "animation.gif",
            Self::Families => "families.png",
            Self::Places => "places.png",
            Self::Report => "report.html",
        }
    }
}
