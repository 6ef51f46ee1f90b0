package dev.tenon.benchmarks.mapping;

import dev.tenon.annotations.Nulls;
import dev.tenon.annotations.Transforms;
import dev.tenon.benchmarks.mapping.AccountDto.PhoneDto;
import java.util.ArrayList;
import java.util.List;

/** A list of accounts in each of Tenon's modes, and by hand with as much care about null. */
final class AccountMappers {
  private AccountMappers() {}

  @Transforms
  interface Strict {
    AccountDto toDto(Account account);

    List<AccountDto> toDtos(List<Account> accounts);
  }

  @Transforms(nulls = Nulls.PASS)
  interface Passing {
    AccountDto toDto(Account account);

    List<AccountDto> toDtos(List<Account> accounts);
  }

  /** It trusts its input. */
  static List<AccountDto> byHand(List<Account> accounts) {
    List<AccountDto> dtos = new ArrayList<>(accounts.size());
    for (Account account : accounts) {
      AccountDto dto = flat(account);
      dto.main = phone(account.getMain());
      List<PhoneDto> others = new ArrayList<>(account.getOthers().size());
      for (Account.Phone phone : account.getOthers()) {
        others.add(phone(phone));
      }
      dto.others = others;
      dtos.add(dto);
    }
    return dtos;
  }

  /** It passes every null on. */
  static List<AccountDto> byHandPassing(List<Account> accounts) {
    List<AccountDto> dtos = new ArrayList<>(accounts.size());
    for (Account account : accounts) {
      dtos.add(account == null ? null : passing(account));
    }
    return dtos;
  }

  private static AccountDto passing(Account account) {
    AccountDto dto = flat(account);
    dto.main = account.getMain() == null ? null : phone(account.getMain());
    if (account.getOthers() != null) {
      List<PhoneDto> others = new ArrayList<>(account.getOthers().size());
      for (Account.Phone phone : account.getOthers()) {
        others.add(phone == null ? null : phone(phone));
      }
      dto.others = others;
    }
    return dto;
  }

  private static AccountDto flat(Account account) {
    AccountDto dto = new AccountDto();
    dto.id = account.getId();
    dto.name = account.getName();
    dto.email = account.getEmail();
    return dto;
  }

  private static PhoneDto phone(Account.Phone phone) {
    PhoneDto dto = new PhoneDto();
    dto.kind = phone.getKind();
    dto.number = phone.getNumber();
    return dto;
  }
}
