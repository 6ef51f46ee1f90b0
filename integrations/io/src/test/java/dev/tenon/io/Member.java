package dev.tenon.io;

import dev.tenon.annotations.Schema;

@Schema
record Member(String name, int age) {
  static final Member ANN = new Member("Ann", 31);
  static final Member ZOE = new Member("Zoë", 42);
}
