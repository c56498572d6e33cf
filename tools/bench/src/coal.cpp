// coal's loop over a workload. It calls the solver itself, which spares coal the dispatch of `coal::distance`.

#include <coal/narrowphase/narrowphase.h>
#include <coal/shape/geometric_shapes.h>

#include <memory>
#include <vector>

// This mirrors the type in coal.rs.
struct Placement {
  double position[3];
  double turn[4];
};

struct Scene {
  std::unique_ptr<coal::ShapeBase> shapes[2];
  std::vector<coal::Transform3s> poses[2];
  coal::GJKSolver solver;
};

extern "C" coal::ShapeBase* hull_new(const double (*cloud)[3], size_t count) {
  auto points = std::make_shared<std::vector<coal::Vec3s>>();
  for (size_t index = 0; index < count; index++) points->emplace_back(cloud[index]);
  return coal::ConvexBase::convexHull(points, points->size(), true, "Qt");
}

extern "C" coal::ShapeBase* ellipsoid_new(const double* radii) { return new coal::Ellipsoid(coal::Vec3s(radii)); }

extern "C" coal::ShapeBase* cylinder_new(double radius, double height) { return new coal::Cylinder(radius, height); }

extern "C" Scene* scene_new(coal::ShapeBase* const* shapes, const Placement (*frames)[2], size_t count,
                            bool has_momentum, size_t epa_limit) {
  auto scene = new Scene;
  for (int body : {0, 1}) {
    scene->shapes[body].reset(shapes[body]);
    shapes[body]->computeLocalAABB();
    // coal's cylinders run along z, and ours along y.
    const bool is_cylinder = shapes[body]->getNodeType() == coal::GEOM_CYLINDER;
    const Eigen::AngleAxisd upright(is_cylinder ? EIGEN_PI / 2 : 0, coal::Vec3s::UnitX());
    for (size_t frame = 0; frame < count; frame++) {
      const Placement& placement = frames[frame][body];
      scene->poses[body].emplace_back(Eigen::Quaterniond(placement.turn) * upright, coal::Vec3s(placement.position));
    }
  }
  if (has_momentum) scene->solver.gjk_variant = coal::GJKVariant::NesterovAcceleration;
  scene->solver.epa_max_iterations = epa_limit;
  return scene;
}

// Warm, the solver keeps its last direction and support vertices. Cold, it starts from the centres.
extern "C" void scene_play(Scene* scene, bool is_warm, double* gaps) {
  auto& [shapes, poses, solver] = *scene;
  solver.gjk_initial_guess = coal::GJKInitialGuess::BoundingVolumeGuess;
  solver.support_func_cached_guess.setZero();
  for (size_t frame = 0; frame < poses[0].size(); frame++) {
    coal::Vec3s point_a, point_b, normal;
    gaps[frame] =
        solver.shapeDistance(*shapes[0], poses[0][frame], *shapes[1], poses[1][frame], true, point_a, point_b, normal);
    if (is_warm) {
      solver.gjk_initial_guess = coal::GJKInitialGuess::CachedGuess;
    } else {
      solver.support_func_cached_guess.setZero();
    }
  }
}

extern "C" void scene_free(Scene* scene) { delete scene; }
