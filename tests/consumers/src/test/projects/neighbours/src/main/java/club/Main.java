package club;

import java.util.List;

class Main {
  public static void main(String[] arguments) {
    Member member = Member.builder().visits(List.of(new Visit(20), new Visit(25))).build();
    Letter letter = new LettersImpl().letter(new MembersImpl().summary(member.withName("Ada")));
    System.out.println(letter);
    System.out.println(new RepliesImpl().reply(letter));
    System.out.println(VisitSchema.INSTANCE.fields().get(0).name());
  }
}
