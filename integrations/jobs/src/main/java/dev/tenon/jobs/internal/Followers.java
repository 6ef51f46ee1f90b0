package dev.tenon.jobs.internal;

import dev.tenon.jobs.Job;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which jobs run after which, with no circle among them. */
public final class Followers {
  private final Map<String, List<Job>> byLeader = new HashMap<>();

  public synchronized void add(String leader, Job follower) {
    if (of(leader).stream().anyMatch(job -> job.name().equals(follower.name()))) {
      throw new IllegalArgumentException(
          "job `" + follower.name() + "` already runs after `" + leader + "`");
    }
    List<String> circle = new ArrayList<>(List.of(leader));
    if (leadsTo(follower.name(), leader, circle, new HashSet<>())) {
      throw new IllegalArgumentException(
          "these jobs would run each other for ever: " + String.join(" -> ", circle));
    }
    byLeader.computeIfAbsent(leader, name -> new ArrayList<>()).add(follower);
  }

  public synchronized List<Job> of(String leader) {
    return List.copyOf(byLeader.getOrDefault(leader, List.of()));
  }

  /** If there is a way, it is left at the end of {@code path}. */
  private boolean leadsTo(String from, String goal, List<String> path, Set<String> seen) {
    if (!seen.add(from)) {
      return false;
    }
    path.add(from);
    if (from.equals(goal)
        || of(from).stream().anyMatch(job -> leadsTo(job.name(), goal, path, seen))) {
      return true;
    }
    path.remove(path.size() - 1);
    return false;
  }
}
