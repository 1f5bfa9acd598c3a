// Times Yuka's Vision on the scene that the senses benchmark writes to standard input. Yuka's y is up,
// so the plan's (x, y) is its (x, z).

import process from "node:process";
import { json } from "node:stream/consumers";
import { AABB, GameEntity, Matrix4, MeshGeometry, Vector3, Vision } from "yuka";

/**
 * @typedef {[number, number]} Pair
 * @typedef {{ players: Pair[], poses: [number, number, number][] }} Frame
 * @typedef {{ lineOfSightTest(ray: import("yuka").Ray, point: Vector3): Vector3 | null }} Obstacle
 */

/** @type {{ walls: Pair[][], views: Pair[], frames: Frame[], rounds: number }} */
const scene = await json(process.stdin);

/**
 * A wall as a mesh of its upright faces, which takes any outline.
 * @param {Pair[]} corners
 * @returns {Obstacle}
 */
function mesh(corners) {
  const faces = corners.flatMap(([ax, az], index) => {
    const [bx, bz] = corners[(index + 1) % corners.length];
    return [ax, -1, az, bx, -1, bz, bx, 2, bz, ax, -1, az, bx, 2, bz, ax, 2, az];
  });
  const geometry = new MeshGeometry(new Float32Array(faces));
  geometry.backfaceCulling = false;
  const identity = new Matrix4();
  return { lineOfSightTest: (ray, point) => geometry.intersectRay(ray, identity, true, point) };
}

/**
 * A wall as the box round it: Yuka's quickest test, and exact only for walls along the axes.
 * @param {Pair[]} corners
 * @returns {Obstacle}
 */
function box(corners) {
  const aabb = new AABB().fromPoints(corners.flatMap(([x, z]) => [new Vector3(x, -1, z), new Vector3(x, 2, z)]));
  return { lineOfSightTest: (ray, point) => ray.intersectAABB(aabb, point) };
}

/**
 * Only the questions are timed, not moving the guards.
 * @param {Obstacle[]} obstacles
 * @returns {{ micros: number, seen: string }}
 */
function run(obstacles) {
  const visions = scene.views.map(([angle, range]) => {
    const vision = new Vision(new GameEntity());
    vision.fieldOfView = (angle * Math.PI) / 180;
    vision.range = range;
    vision.obstacles = obstacles;
    return vision;
  });
  const seen = new Uint8Array(scene.frames.length * visions.length * scene.frames[0].players.length);
  const times = Array.from({ length: scene.rounds }, () => {
    let spent = 0;
    let answer = 0;
    for (const { players, poses } of scene.frames) {
      const points = players.map(([x, z]) => new Vector3(x, 0, z));
      poses.forEach(([x, z, heading], index) => {
        visions[index].owner.position.set(x, 0, z);
        visions[index].owner.rotation.fromEuler(0, ((90 - heading) * Math.PI) / 180, 0);
      });
      const began = process.hrtime.bigint();
      for (const vision of visions) {
        for (const point of points) seen[answer++] = vision.visible(point) ? 1 : 0;
      }
      spent += Number(process.hrtime.bigint() - began);
    }
    return spent / 1000 / scene.frames.length;
  });
  return { micros: times.sort((a, b) => a - b)[times.length >> 1], seen: seen.join("") };
}

const results = [
  { walls: "meshes", ...run(scene.walls.map(mesh)) },
  { walls: "boxes", ...run(scene.walls.map(box)) },
];
process.stdout.write(JSON.stringify(results));
