package club;

import dev.tenon.annotations.DeriveResult;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;

@Transforms(uses = Greetings.class)
interface Members {
  @DeriveResult
  @Steps("fuse greeting = greet(name); fuse minutes = sum(visits.minutes)")
  Summary summary(Member member);
}
