// The build puts this declaration and those that it names, which it generates from the crate, in place of this import.
import type { Step } from "../../build/core.js";

/** Starts the WebAssembly module. Await it before using anything else; repeating it is harmless. */
export function init(): Promise<void>;

/** The `code` of an error that the package throws. Messages may be reworded, but these words stay. */
export type ErrorCode =
  | "invalid-input"
  | "unknown-option"
  | "not-convex"
  | "self-intersecting"
  | "limit"
  | "unsupported"
  | "dimension-mismatch"
  | "invalid-link"
  | "unreadable"
  | "locked"
  | "not-initialized"
  | "wasm-blocked"
  | "init-failed";

/** Why a search ended. After `iteration-limit`, its result is only an estimate. */
export type Stop = "converged" | "iteration-limit";

/** `[x, y]` or `[x, y, z]`. Coordinates must be finite and at most 1e30 in size. */
export type Point = ArrayLike<number>;

/** `radius` grows any shape by that much in every direction, which rounds its corners. */
export type ShapeDescription = { radius?: number } & (
  | {
      /** A convex outline, in either winding. Repeated vertices and vertices along an edge are dropped. */ polygon: readonly Point[];
    }
  | { /** The convex hull of any points, even one. */ hull: readonly Point[] }
  | {
      /** A simple polygon, concave or not. It is split into convex parts. */ outline: readonly Point[];
      /** The rings of its holes. Each may touch the outline or another hole at a point. */
      holes?: readonly (readonly Point[])[];
    }
  | { /** A union of convex shapes and outlines under one pose, in 2D or 3D. */ parts: readonly ShapeDescription[] }
  | { /** Triangles in 3D. A closed mesh is a solid, and an open one is a surface. */ mesh: Mesh }
  | { /** The sides of a box round the origin, in 2D or 3D. */ box: ArrayLike<number> }
  | {
      /** Any convex shape: its farthest point along a unit vector. */ support: (direction: number[]) => Point;
      dimension?: 2 | 3;
    }
  | { /** The radius of a circle round the origin. */ circle: number }
  | { /** The radii along x and y of an ellipse round the origin. */ ellipse: ArrayLike<number> }
  | { /** The two ends of its middle line. */ capsule: readonly Point[]; radius: number }
  | { /** The radius of a sphere round the origin. */ sphere: number }
  | { /** The radii along x, y and z of an ellipsoid round the origin. */ ellipsoid: ArrayLike<number> }
  | { /** The radius and height of a cylinder round the origin, along y. */ cylinder: ArrayLike<number> }
);

/** Repeated vertices, degenerate triangles and any winding are fine. */
export interface Mesh {
  vertices: readonly Point[];
  /** At most 1,000,000. Each is three indices into `vertices`, from 0. */
  triangles: readonly ArrayLike<number>[];
}

/** A shape with a pose. It is convex unless it is an `outline`, `parts` or a `mesh`. */
export class Shape {
  /** Throws if a polygon is not convex, or a point is out of range. */
  constructor(description: ShapeDescription);
  /**
   * Turns the shape about the origin, then moves it to `position`. Replaces the earlier pose.
   * `rotation` is an angle in radians, or in 3D a quaternion `[x, y, z, w]`.
   */
  set_pose(position: Point, rotation?: number | ArrayLike<number>): void;
  /** The position that was last given to `set_pose`. */
  readonly position: number[];
  /** The angle or the quaternion that was last given to `set_pose`. */
  readonly rotation: number | number[];
  /** The smallest axis-aligned box that holds the shape, in world coordinates. */
  readonly bounds: { min: number[]; max: number[] };
  /** The farthest point along `direction`, which need not have unit length. Both are in world coordinates. */
  support(direction: Point): number[];
  /** Before the pose. "v2" is vertex 2 of this list, and "e2" the edge from it to the next. A rounded shape lists its core's. */
  readonly vertices: number[][];
  /** For an `outline`, `parts` or a `mesh`, which have no `vertices` of their own: those of each part or triangle. */
  readonly parts: number[][][] | undefined;
  /** In 3D, the two vertices of "e0", "e1" and so on. */
  readonly edges: number[][] | undefined;
  /** In 3D, the vertices of "f0", "f1" and so on, counter-clockwise from outside. */
  readonly faces: number[][] | undefined;
  /** Releases the shape's memory now rather than when it is collected. */
  free(): void;
}

export type Algorithm =
  "auto" | "lin-canny" | "brute-force" | "gjk" | "gjk-intersection" | "gjk-nesterov" | "sat" | "mpr";

export interface QueryOptions {
  /** `auto`, the default, is the fastest for the shapes at hand. */
  algorithm?: Algorithm | undefined;
  /** For a warm start: an earlier result for the same two shapes, a JSON copy of one, or its `features`. */
  start?: QueryResult | Contact | readonly string[] | undefined;
  /** The first search direction of every form of GJK, and of `auto` on curved shapes. A `start` comes before it. */
  axis?: Point | undefined;
  /** On curved shapes, the fraction of the distance or depth that may be lost for speed. 0, the default, is full precision. */
  tolerance?: number | undefined;
}

/** In world coordinates. A field that the algorithm cannot give is `undefined`. */
export interface QueryResult {
  /** Touching counts. */
  intersecting: boolean;
  /** Never negative. At most one of `distance` and `depth` is above zero. */
  distance: number | undefined;
  depth: number | undefined;
  point_a: number[] | undefined;
  point_b: number[] | undefined;
  /** A unit vector from A to B: `point_b - point_a = (distance - depth) * normal`. */
  normal: number[] | undefined;
  /** Like `["v2", "e0"]`. */
  features: [string, string] | undefined;
  /** If either shape has parts: those of A and B that are closest, or that overlap. `features` are theirs. */
  parts?: [number, number];
  /** Moves made: 0 if the start still held. */
  iterations: number;
  stop: Stop;
}

/** How far apart two shapes are, or how deeply they overlap. An earlier result passed as `into` is overwritten and returned. */
export function query(a: Shape, b: Shape, options?: QueryOptions, into?: QueryResult): QueryResult;

export interface ContactOptions {
  /** Points with a larger gap are left out. It is 0 unless given. */
  margin?: number | undefined;
  /** For a warm start: an earlier result for the same two shapes, a JSON copy of one, or its `features`. */
  start?: Contact | QueryResult | readonly string[] | undefined;
}

export interface ContactPoint {
  point_a: number[];
  point_b: number[];
  /** A unit vector from A to B: `point_b - point_a = gap * normal`. */
  normal: number[];
  /** Negative in overlap. */
  gap: number;
  /** It stays while the same features make the point. */
  id: number;
  /** If either shape has parts: those of A and B that the point is on. */
  parts?: [number, number];
}

export interface Contact {
  /** A unit vector from A to B. With parts it is the first point's, and other points may have other normals. */
  normal: number[];
  /** Convex shapes have up to 2 in 2D and 4 in 3D. Shapes with parts have up to 4 for each direction, the deepest first. */
  points: ContactPoint[];
  features: [string, string] | undefined;
  /** If either shape has parts: those of A and B that are closest, or that overlap. `features` are theirs. */
  parts?: [number, number];
  stop: Stop;
}

/** The points on which one shape can rest on the other. An earlier result passed as `into` is overwritten and returned. */
export function contact(a: Shape, b: Shape, options?: ContactOptions, into?: Contact): Contact;

export interface RayHit {
  /** The length of the ray up to the hit. It is 0 if the ray starts inside the shape or on it. */
  distance: number;
  point: number[];
  /** The shape's outward unit normal there. At distance 0 it points back along the ray. */
  normal: number[];
  /** The part or the triangle that was hit. A convex shape is its own part 0. */
  part: number;
}

/** Where a ray first meets a shape, or `null` if it does not. `direction` need not have unit length. */
export function ray_cast(
  shape: Shape,
  origin: Point,
  direction: Point,
  options?: { /** A length, and infinite unless given. */ max_distance?: number | undefined },
): RayHit | null;

/** Runs a query with no shortcut, and records every step. `steps[n - 1]` is what a link shows at `step=n`. */
export function trace(a: Shape, b: Shape, options?: QueryOptions): { result: QueryResult; steps: Step<number[]>[] };

/** The step to blame in a run of Lin-Canny, GJK or EPA on two polygons, or `null`. Unknown kinds of step are skipped. */
export function judge(
  a: Shape | readonly Point[],
  b: Shape | readonly Point[],
  steps: readonly unknown[],
): { index: number; text: string } | null;

/** What a program must return: `intersecting`, the `distance`, that with the closest points, or the `depth` and its `normal`. */
export type Task = "intersection" | "distance" | "closest-points" | "depth";

export interface Answer {
  /** Touching counts. */
  intersecting?: boolean | undefined;
  /** 0 on overlap. */
  distance?: number | undefined;
  /** When the shapes are apart. Any closest pair will do. */
  point_a?: ArrayLike<number> | null | undefined;
  point_b?: ArrayLike<number> | null | undefined;
  /** 0 when the shapes are apart. */
  depth?: number | undefined;
  /** On overlap: any direction of least depth, from A to B, of any length. */
  normal?: ArrayLike<number> | null | undefined;
}

/** Gets two counter-clockwise lists of vertices. */
export type Solve = (a: number[][], b: number[][], report: (step: unknown) => void) => Answer;

export interface CheckOptions {
  /** Without one, every field that the program returns is marked. */
  task?: Task | null | undefined;
  /** 1 to 100,000, and 400 unless given. */
  count?: number | undefined;
  /** 1 unless given. */
  seed?: number | undefined;
}

export interface CheckResult {
  task: Task | null;
  tried: number;
  failed: number;
  /** The same counts for each kind of pair that was tried, such as "near miss". */
  kinds: Record<string, { tried: number; failed: number }>;
  /** The smallest failure found, what is wrong there, and a link to its shapes. */
  example: { a: number[][]; b: number[][]; text: string; link: string } | null;
}

/** Runs a program on seeded pairs, and marks its answers. One on which it throws counts as failed. */
export function check(solve: Solve, options?: CheckOptions): CheckResult;

export interface ExerciseRequest {
  /** `lin-canny` unless given. A `gjk` run ends on a point, and a `gjk-edge` run on an edge. */
  algorithm?: "lin-canny" | "minkowski" | "gjk" | "gjk-edge" | "gjk-intersection" | "epa" | "sat" | undefined;
  /** 0 to 4294967295, and 1 unless given. */
  seed?: number | undefined;
  /** The run's iterations, or for `minkowski` the edges of A − B. Each kind has its own range and default. */
  moves?: number | undefined;
}

export interface Exercise {
  /** Convex and counter-clockwise, in whole numbers of at most 20 in size. */
  a: number[][];
  b: number[][];
  /** For `query` or `trace`. A walk has a `start`, and GJK an `axis`. */
  options: {
    algorithm: "lin-canny" | "gjk" | "gjk-intersection" | "sat";
    start?: [string, string];
    axis?: [number, number];
  };
  /** The URL fragment that opens this run at its first step. */
  link: string;
}

/** A problem to do by hand, with one right answer at every step. Each seed has its own, which never changes. */
export function exercise(request?: ExerciseRequest): Exercise;

/** Each shape spins about its pose's position, in radians a unit of time. All are 0 unless given, and `max_time` 1. */
export interface Motion {
  velocity_a?: Point;
  velocity_b?: Point;
  /** In 3D, a vector along the axis. */
  spin_a?: number | Point;
  spin_b?: number | Point;
  max_time?: number;
  /** The gap at which to stop. */
  margin?: number;
  /** Shapes that begin within the margin are then no hit until they are closing. */
  skip_parting?: boolean;
}

export interface Impact {
  /** `null` for a miss, and `undefined` if the iteration limit left it unknown. */
  time: number | null | undefined;
  point: number[] | undefined;
  /** A unit vector from A to B. */
  normal: number[] | undefined;
  /** For a hit on a shape with parts: those of A and B that meet. */
  parts?: [number, number];
  /** Advances made. */
  iterations: number;
  stop: Stop;
}

/** When two moving shapes first touch. It never steps past a contact. An earlier result passed as `into` is overwritten and returned. */
export function time_of_impact(a: Shape, b: Shape, motion?: Motion, into?: Impact): Impact;

/** Two shapes within the margin. `indices` are their places in the list, the lower first and as A. */
export interface NearPair {
  indices: [number, number];
  /** 0 if they intersect, and the points are then `undefined`. A `query` on the two gives the depth. */
  distance: number;
  point_a: number[] | undefined;
  point_b: number[] | undefined;
  /** After `iteration-limit` the distance is only an estimate, and the pair is listed even if that exceeds the margin. */
  stop: Stop;
}

/** Finds the near pairs among many 2D shapes, frame after frame, faster the less they have moved. */
export class SweepAndPrune {
  /** Pairs at most `margin` apart are near. */
  constructor(margin: number);
  /** The near pairs at the shapes' present poses. Changing the list between calls costs only time. */
  update(shapes: readonly Shape[]): NearPair[];
  /** Forgets the order of the shapes and every pair's features. */
  reset_cold(): void;
}

/** Two shapes in motion, and the algorithm that follows them. */
export class Scene {
  /** The default scene. */
  constructor();
  /** Takes a fragment or a whole URL. Throws if it is cut short, damaged, over 64 KB or from a newer version. */
  static from_link(link: string): Scene;
  /** The URL fragment, without its `#`. Throws if it would exceed 64 KB. */
  to_link(): string;
  /** Advances one frame of 1/60 s or, in step mode, one test of the algorithm. */
  step(): void;
  /** In step mode, undoes one step. */
  step_back(): void;
  /** Forgets the tracked pair: this frame's query runs again from a cold start, and so does the next frame's. */
  reset_cold(): void;
  /** Freezes motion, and rewinds this frame's query to its first step. */
  step_mode: boolean;
  /** In step mode, the estimate so far. */
  readonly distance: number | undefined;
  /** Takes O(nm), once a frame. */
  readonly brute_force_distance: number | undefined;
  /** In step mode, the moves so far. */
  readonly warm_iterations: number;
  readonly cold_iterations: number;
  readonly converged: boolean;
  readonly intersecting: boolean;
  readonly depth: number | undefined;
  /** Like `["v2", "e0"]`. */
  readonly features: [string, string] | undefined;
  /** Releases the scene's memory now rather than when it is collected. */
  free(): void;
}

/**
 * Reads 2D or 3D points from text or a file's bytes: rows, CSV, tuples, code, JSON, WKT, SVG, OBJ, OFF, PLY or STL.
 * Throws, naming the line, if the text is broken or ambiguous, or holds two shapes.
 */
export function parse_points(source: string | Uint8Array): number[][];

/** One piece of a shape that was read: a polygon with any holes, or the hull of some points. */
export type ParsedPart = { outline: number[][]; holes?: number[][][] } | { hull: number[][] };

/** A description that `new Shape` takes, with the coordinates as written. */
export type ParsedShape =
  ParsedPart | { parts: ParsedPart[] } | { mesh: { vertices: number[][]; triangles: number[][] } };

/**
 * Reads the shape in anything that `parse_points` takes. SVG, WKT and GeoJSON give the area that they cover, with its
 * holes and islands. An STL, OBJ, OFF or PLY file with faces gives `{ mesh }`, and any other list of points `{ hull }`.
 */
export function parse_shape(source: string | Uint8Array): ParsedShape;

declare global {
  // Declared empty so that these types also load in a project without the DOM's.
  interface HTMLElement {}

  interface HTMLElementTagNameMap {
    /**
     * Fires `ready` when a setup has loaded, `error` when one is refused, `change` when the user has changed the scene,
     * and `update` whenever `state` changes.
     */
    "convex-lab": HTMLElement & {
      readonly scene: Scene | undefined;
      /** The numbers on show. What the algorithm does not have at this step is `undefined`. */
      readonly state:
        | {
            /** From 1, in step mode. */
            step: number | undefined;
            steps: number;
            frame: number;
            distance: number | undefined;
            depth: number | undefined;
            point_a: number[] | undefined;
            point_b: number[] | undefined;
            features: [string, string] | undefined;
          }
        | undefined;
      /** Changes these link fields, and keeps the rest. */
      set(fields: Record<string, string | number | boolean | (string | number)[] | number[][] | undefined>): void;
      /** Lights terms like `"A.v2"` in the picture. An empty list clears them. */
      highlight(terms?: string[]): void;
    };
  }
}
