package cumbre.common;

/** Something that is somewhere. It is asked often, so no answer allocates. */
public interface Placed {
    /** The number that was given to {@link Engine#worldLoaded}. */
    int world();

    double x();

    double y();

    double z();

    default boolean isWithin(double reach, int world, double x, double y, double z) {
        if (world() != world) {
            return false;
        }
        double east = x() - x;
        double up = y() - y;
        double south = z() - z;
        return east * east + up * up + south * south <= reach * reach;
    }
}
