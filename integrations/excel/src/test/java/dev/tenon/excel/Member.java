package dev.tenon.excel;

import dev.tenon.annotations.Schema;

@Schema
record Member(String name, int age) {
  static final Member ANN = new Member("Ann", 31);
  static final Excel<Member> EXCEL = Excel.of(MemberSchema.INSTANCE);

  /** The cells of the header, and of Ann's row. */
  static final String HEADER = Book.text("name") + Book.text("age");

  static final String CELLS = Book.text("Ann") + Book.number(31);
}
