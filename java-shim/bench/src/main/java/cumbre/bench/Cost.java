package cumbre.bench;

/** What one operation takes in time and leaves as Java garbage. */
record Cost(double nanos, double bytes) {}
