package dev.tenon.benchmarks.mapping;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The class that an {@link Account} is mapped to. */
final class AccountDto {
  long id;
  @Nullable String name;
  @Nullable String email;
  @Nullable PhoneDto main;
  @Nullable List<PhoneDto> others;

  /** One number. */
  static final class PhoneDto {
    @Nullable String kind;
    @Nullable String number;

    @Override
    public String toString() {
      return kind + " " + number;
    }
  }

  @Override
  public String toString() {
    return id + " " + name + " " + email + " " + main + " " + others;
  }
}
