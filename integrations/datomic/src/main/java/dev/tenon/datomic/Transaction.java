package dev.tenon.datomic;

import datomic.Connection;
import datomic.Database;
import dev.tenon.TenonException;
import dev.tenon.datomic.Shape.Node;
import dev.tenon.io.connector.Load;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What all of a run's loads on one connection are sent as. */
final class Transaction {
  private static final int MOST_TRIES = 100;

  private final Connection connection;
  private final List<Staged> loads = new ArrayList<>();
  private final List<Plan.Counts> counts = new ArrayList<>();
  private Plan plan;
  private boolean committed;

  private record Staged(String namespace, List<Node> nodes, List<Load.Row<?>> rows, Load<?> load) {}

  Transaction(Connection connection) {
    this.connection = connection;
    plan = new Plan(Transactor.latest(connection));
  }

  /** Plans a load, and tries the transaction so far on this peer alone. */
  void stage(String namespace, List<Node> nodes, List<Load.Row<?>> rows, Load<?> load) {
    if (loads.stream().anyMatch(other -> other.namespace.equals(namespace))) {
      throw new TenonException(
          "cannot load " + namespace + ": this run loads it twice; `union` the rows");
    }
    Set<Integer> refused = new HashSet<>();
    counts.add(
        plan.add(
            nodes,
            (index, problems) -> {
              refused.add(index);
              rows.get(index).reject(problems);
            }));
    loads.add(new Staged(namespace, without(refused, nodes), without(refused, rows), load));
    try {
      Object unusedReport = plan.db.with(plan.data());
    } catch (Exception e) {
      throw new TenonException(what() + ": " + e.getMessage(), e);
    }
  }

  private static <V> List<V> without(Set<Integer> indexes, List<V> all) {
    return IntStream.range(0, all.size())
        .filter(i -> !indexes.contains(i))
        .mapToObj(all::get)
        .toList();
  }

  /** Does nothing if another of its loads has done it. */
  void commit() {
    if (committed) {
      return;
    }
    for (int tries = 1; !send(); tries++) {
      if (tries == MOST_TRIES) {
        throw new TenonException(
            what() + ": other loads came first " + tries + " times; run it again");
      }
    }
    committed = true;
    for (int i = 0; i < loads.size(); i++) {
      Plan.Counts own = counts.get(i);
      loads.get(i).load.count(own.inserted(), own.updated(), own.unchanged());
    }
  }

  /** False if another load came first. */
  private boolean send() {
    Database db = Transactor.latest(connection);
    if (db.basisT() != plan.db.basisT()) {
      planAgain(db);
    }
    if (plan.data().isEmpty()) {
      return true;
    }
    List<Object> guards = new ArrayList<>();
    loads.forEach(load -> guards.addAll(LoadGuard.missing(db, load.namespace)));
    if (!guards.isEmpty()) {
      Transactor.transact(connection, guards, what());
    }
    String id = "Last changed by Tenon's load " + UUID.randomUUID();
    List<Object> data = new ArrayList<>();
    loads.forEach(load -> data.add(LoadGuard.swap(db, load.namespace, id)));
    data.addAll(plan.data());
    try {
      Transactor.transact(connection, data, what());
      return true;
    } catch (TenonException e) {
      Database after = Thread.currentThread().isInterrupted() ? db : Transactor.latest(connection);
      if (loads.stream().allMatch(load -> isUnchanged(db, after, load.namespace))) {
        throw e;
      }
      // It may have gone through, and only its answer been lost.
      return id.equals(LoadGuard.lastLoad(after, loads.get(0).namespace));
    }
  }

  private static boolean isUnchanged(Database before, Database after, String namespace) {
    return Objects.equals(
        LoadGuard.lastLoad(before, namespace), LoadGuard.lastLoad(after, namespace));
  }

  private void planAgain(Database db) {
    plan = new Plan(db);
    counts.clear();
    for (Staged load : loads) {
      counts.add(
          plan.add(
              load.nodes,
              (index, problems) -> {
                throw new TenonException(
                    "%s: the database has changed since the row at %s was checked: %s"
                        .formatted(what(), load.rows.get(index).place(), problems.get(0)));
              }));
    }
  }

  private String what() {
    return "cannot load "
        + loads.stream().map(Staged::namespace).collect(Collectors.joining(" and "));
  }
}
