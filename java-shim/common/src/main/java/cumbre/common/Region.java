package cumbre.common;

/** A part of the game that only one thread at a time may touch. On most servers there is one, and Folia has many. */
public interface Region {
    /** For what the caller alone ever touches. */
    Region HERE = new Region() {
        @Override
        public boolean isMine() {
            return true;
        }

        @Override
        public void submit(Runnable task) {
            task.run();
        }
    };

    /** Whether the calling thread may touch it now. */
    boolean isMine();

    /** Has its own thread run a task within a tick, when no event is being handled. Tasks keep their order. */
    void submit(Runnable task);

    default void runOrSubmit(Runnable task) {
        if (isMine()) {
            task.run();
        } else {
            submit(task);
        }
    }
}
