package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What reaches a descriptor from outside its own source: from a jar, and from its package. */
class OtherDescriptorsTest {
  private static final String USERS =
      """
      package users;
      import dev.tenon.annotations.*;
      @Transforms
      public interface Users {
        record User(String name, String card) {}
        record UserDto(String name, String card) {}
        class Stored { public String name; public String card; }
        @Steps("set card = $mask") UserDto toDto(User user, String mask);
        @Steps("set card = hashed(it)") Stored stored(User user);
        default String hashed(String card) { return "#" + card.length(); }
      }
      """;

  private static final String TEAMS =
      """
      package teams;
      import dev.tenon.annotations.*;
      import java.util.List;
      import users.Users;
      import users.Users.*;
      public class Run implements java.util.function.Supplier<String> {
        record Team(List<User> users, User coach) {}
        record TeamDto(List<UserDto> users) {}
        static class Club { Stored coach = new Stored(); }
        @Transforms(uses = Users.class)
        interface Teams {
          @Steps("set users.name = upper(it)") TeamDto team(Team team, String mask);
          void update(Team team, @Into Club club);
        }
        public String get() {
          Team team = new Team(List.of(new User("Ada", "1234")), new User("Bo", "567"));
          Club club = new Club();
          Stored coach = club.coach;
          new Run_TeamsImpl().update(team, club);
          return new Run_TeamsImpl().team(team, "**").users() + " " + coach.card;
        }
      }
      """;

  @TempDir Path folder;

  private static Object run(Fixture fixture, String name) throws ReflectiveOperationException {
    assertThat(fixture.errors()).isEmpty();
    assertThat(fixture.warnings()).isEmpty();
    return ((Supplier<?>) fixture.load(name).getConstructor().newInstance()).get();
  }

  @ParameterizedTest
  @ValueSource(strings = {"-parameters", "-g", "-g:none"})
  void aMapperFromAJarIsUsedWhetherOrNotItsParametersHaveNames(String option) throws Exception {
    Fixture teams =
        Fixture.compileWithOptions(List.of(option), USERS).compileDependent(folder, TEAMS);

    assertThat(run(teams, "teams.Run")).isEqualTo("[UserDto[name=ADA, card=**]] #3");
  }

  @Test
  void aPackageSetsOptionsThatADescriptorCanOverride() throws Exception {
    Fixture fixture =
        Fixture.compile(
            """
            @Transforms(nulls = Nulls.PASS, validate = false)
            package app;
            import dev.tenon.annotations.*;
            """,
            """
            package app;
            import dev.tenon.annotations.*;
            import jakarta.validation.constraints.*;
            public class Run implements java.util.function.Supplier<String> {
              record From(String name, String code) {}
              record To(@NotNull String name, @Size(max = 1) String code) {}
              @Transforms interface Lenient { To to(From from); }
              @Transforms(nulls = Nulls.STRICT) interface Strict { To to(From from); }
              public String get() {
                String passed = new Run_LenientImpl().to(new From(null, "ab")) + " " + new Run_StrictImpl().to(new From("a", "ab"));
                try {
                  return passed + new Run_StrictImpl().to(new From(null, "ab"));
                } catch (dev.tenon.BadDataException e) {
                  return passed + " " + e.problems().get(0).code();
                }
              }
            }
            """);

    assertThat(run(fixture, "app.Run"))
        .isEqualTo("To[name=null, code=ab] To[name=a, code=ab] missing-value");
  }

  @Test
  void aPackageCannotListWhatItsDescriptorsUse() {
    Fixture fixture =
        Fixture.compile("@dev.tenon.annotations.Transforms(uses = String.class)\npackage app;\n");

    assertThat(fixture.errors())
        .singleElement()
        .asString()
        .startsWith("[bad-annotation] `uses` does nothing on the package app");
  }

  @Test
  void aWideEntityIsUpdatedInsideAnother() throws Exception {
    String fields =
        IntStream.range(0, 400)
            .mapToObj(i -> "public %1$s f" + i + ";")
            .collect(Collectors.joining());
    Fixture fixture =
        Fixture.compile(
            """
            package app;
            import dev.tenon.annotations.*;
            public class Run implements java.util.function.Supplier<String> {
              static class Dto { %s }
              static class Wide { %s }
              static class OuterDto { Dto wide = new Dto(); }
              static class Outer { Wide wide = new Wide(); }
              @Transforms(nulls = Nulls.PASS) interface Updates {
                void patch(OuterDto dto, @Into(skipAbsent = true) Outer outer);
                Wide patch(Dto dto, @Into(skipAbsent = true) Wide wide);
              }
              public String get() {
                OuterDto dto = new OuterDto();
                Outer outer = new Outer();
                dto.wide.f399 = 7;
                outer.wide.f0 = 1L;
                new Run_UpdatesImpl().patch(dto, outer);
                return outer.wide.f0 + " " + outer.wide.f399 + " " + new Run_UpdatesImpl().patch(dto.wide, new Wide()).f399;
              }
            }
            """
                .formatted(fields.formatted("Integer"), fields.formatted("Long")));

    assertThat(run(fixture, "app.Run")).isEqualTo("1 7 7");
  }
}
