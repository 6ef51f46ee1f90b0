package dev.tenon.benchmarks.mapping;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The class that is mapped from, shaped like an entity: setters, a nested object and a list. */
final class Account {
  private long id;
  private String name = "";
  private String email = "";
  private Phone main = new Phone();
  private List<Phone> others = List.of();

  /** One number. */
  static final class Phone {
    private String kind = "";
    private String number = "";

    String getKind() {
      return kind;
    }

    String getNumber() {
      return number;
    }

    private static Phone random(RandomGenerator random) {
      Phone phone = new Phone();
      phone.kind = random.nextBoolean() ? "home" : "work";
      phone.number = Integer.toString(random.nextInt(1_000_000));
      return phone;
    }
  }

  /** An account with up to three further numbers. */
  static Account random(RandomGenerator random) {
    Account account = new Account();
    account.id = random.nextLong();
    account.name = "name" + random.nextInt(10_000);
    account.email = "email" + random.nextInt(10_000);
    account.main = Phone.random(random);
    account.others =
        new ArrayList<>(
            Stream.generate(() -> Phone.random(random)).limit(random.nextInt(4)).toList());
    return account;
  }

  long getId() {
    return id;
  }

  String getName() {
    return name;
  }

  String getEmail() {
    return email;
  }

  Phone getMain() {
    return main;
  }

  List<Phone> getOthers() {
    return others;
  }
}
