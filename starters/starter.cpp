// A starter for `convex-lab grade`. Write solve(), at the end; the input and output are done.
//
// Grade it:    npx convex-lab grade --task distance starter.cpp
// Try a pair:  c++ -std=c++17 starter.cpp && echo 3 0 0 2 0 0 2 3 5 0 7 0 7 2 | ./a.out

#include <algorithm>
#include <cmath>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

struct Point {
  double x, y;
};
using Polygon = std::vector<Point>;

// Set the fields that your task needs. Shapes that only touch are intersecting.
struct Answer {
  std::optional<bool> intersecting;       // For the task "intersection".
  std::optional<double> distance;         // For "distance" and "closest-points". It is 0 on overlap.
  std::optional<Point> point_a, point_b;  // For "closest-points", when the shapes are apart.
  std::optional<double> depth;            // For "depth". It is 0 when the shapes are apart.
  std::optional<Point> normal;            // For "depth", on overlap. It points from A to B.
};

std::string json(bool value) { return value ? "true" : "false"; }
std::string json(const std::string& text) { return '"' + text + '"'; }

// The usual 6 digits would round a right answer into a wrong one.
std::string json(double value) {
  std::ostringstream text;
  text.precision(17);
  text << value;
  return text.str();
}

std::string json(Point p) { return "[" + json(p.x) + ", " + json(p.y) + "]"; }

template <class Item>
std::string json(const std::vector<Item>& items) {
  std::string text;
  for (const Item& item : items) text += (text.empty() ? "" : ", ") + json(item);
  return "[" + text + "]";
}

template <class Value>
std::string field(const std::string& name, const Value& value) {
  return ", " + json(name) + ": " + json(value);
}

template <class Value>
std::string field(const std::string& name, const std::optional<Value>& value) {
  return value ? field(name, *value) : "";
}

// The first line break ends any print of yours that left its line open, and std::endl flushes.
void report(const std::string& kind, const std::string& fields) {
  std::cout << "\n{\"kind\": " << json(kind) << fields << "}" << std::endl;
}

// Steps are optional, and let the grader name the first one that is wrong. These are GJK's.
void report_start(const std::vector<Point>& simplex) { report("start", field("simplex", simplex)); }
void report_support(Point direction, Point w) { report("support", field("direction", direction) + field("w", w)); }
void report_simplex(const std::vector<Point>& simplex) { report("simplex", field("simplex", simplex)); }

// These are Lin-Canny's, with features such as "v0" and "e2".
void report_start(std::string on_a, std::string on_b) { report("start", field("features", std::vector{on_a, on_b})); }
void report_region(std::string on_a, std::string on_b) { report("region", field("next", std::vector{on_a, on_b})); }

bool read_polygon(Polygon& polygon) {
  std::size_t count;
  if (!(std::cin >> count)) return false;
  polygon.resize(count);
  for (Point& p : polygon) std::cin >> p.x >> p.y;
  return bool(std::cin);
}

Answer solve(const Polygon& a, const Polygon& b);

int main() {
  for (Polygon a, b; read_polygon(a) && read_polygon(b);) {
    const Answer answer = solve(a, b);
    report("answer", field("intersecting", answer.intersecting) + field("distance", answer.distance) +
                         field("point_a", answer.point_a) + field("point_b", answer.point_b) +
                         field("depth", answer.depth) + field("normal", answer.normal));
  }
}

// Measures two convex polygons, whose vertices are in counter-clockwise order. Your own prints do no harm.
Answer solve(const Polygon& a, const Polygon& b) {
  Answer answer;
  answer.distance = 0.0;
  return answer;
}
