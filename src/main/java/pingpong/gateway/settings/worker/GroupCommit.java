package pingpong.gateway.settings.worker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.function.ToIntFunction;

/** Writes for many callers, on one thread. All that arrive during one commit share the next, and so share its fsync. */
public final class GroupCommit<T, R> implements AutoCloseable {
    private final ToIntFunction<T> size;
    private final int fullSize;
    private final Commit<T, R> commit;
    private final Queue<Caller<T, R>> waiting = new ConcurrentLinkedQueue<>();
    private final Doorbell doorbell = new Doorbell();
    private final Worker writer;

    public interface Commit<T, R> {
        /** Returns an answer for each item, in their sequence. Every caller of the group gets a failure. */
        List<R> write(List<T> items) throws Exception;
    }

    private record Caller<T, R>(T item, CompletableFuture<R> answer) {}

    /** A group takes no more items once their sizes add up to {@code fullSize}. */
    public GroupCommit(String name, ToIntFunction<T> size, int fullSize, Commit<T, R> commit) {
        this.size = size;
        this.fullSize = fullSize;
        this.commit = commit;
        this.writer = Worker.start(name, doorbell, this::writeGroup);
    }

    /** The answer comes after the commit. */
    public Future<R> add(T item) {
        Caller<T, R> caller = new Caller<>(item, new CompletableFuture<>());
        waiting.add(caller);
        doorbell.ring();
        return caller.answer;
    }

    /** False if it is too late, because the item is being written or has been. */
    @SuppressWarnings("ReferenceEquality") // Each caller has a future of its own.
    public boolean withdraw(Future<R> answer) {
        return waiting.removeIf(caller -> caller.answer == answer);
    }

    private Duration writeGroup() {
        List<Caller<T, R>> group = new ArrayList<>();
        Caller<T, R> next;
        for (int taken = 0; taken < fullSize && (next = waiting.poll()) != null; taken += size.applyAsInt(next.item)) {
            group.add(next);
        }
        if (group.isEmpty()) {
            return Duration.ofMinutes(1);
        }
        try {
            List<R> answers = commit.write(group.stream().map(Caller::item).toList());
            for (int i = 0; i < group.size(); i++) {
                group.get(i).answer.complete(answers.get(i));
            }
        } catch (Exception e) {
            group.forEach(caller -> caller.answer.completeExceptionally(e));
        } catch (Error e) {
            group.forEach(caller -> caller.answer.completeExceptionally(e));
            throw e;
        }
        return Duration.ZERO;
    }

    @Override
    public void close() {
        writer.close();
    }
}
