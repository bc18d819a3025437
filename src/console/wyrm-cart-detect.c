/* Tells a cartridge's type from its ROM, which has no header. */
#include "console/wyrm-cart.h"

#include <string.h>

enum { DPC_SIZE = 10240, DPC_EXTRA = 256, SUPERCHARGER_LOAD = 8448, EF_TAG = 8 };

static int
count_text (const uint8_t *rom, size_t size, const char *text)
{
  const size_t length = strlen (text);
  int count = 0;

  for (size_t i = 0; i + length <= size; i++)
    count += rom[i] == (uint8_t) text[0] && memcmp (rom + i, text, length) == 0;
  return count;
}

/* Counts what look like loads, stores and tests of the addresses FIRST to LAST. */
static int
count_accesses (const uint8_t *rom, size_t size, unsigned first, unsigned last)
{
  static const uint8_t opcodes[] = { 0x0C, 0x1C, 0x2C, 0x8C, 0x8D, 0x8E, 0x99, 0x9D,
                                     0xAC, 0xAD, 0xAE, 0xB9, 0xBD, 0xCD, 0xDD };
  enum { INDEXED = 0x10 };
  int count = 0;

  for (size_t i = 0; i + 2 < size; i++) {
    const unsigned address = (rom[i + 1] | rom[i + 2] << 8) & 0x1FFF;

    /* batari Basic counts banks from 1, and so indexes from the address before the first. */
    count += address + ((rom[i] & INDEXED) != 0) >= first && address <= last &&
             memchr (opcodes, rom[i], sizeof opcodes);
  }
  return count;
}

/* An EF cartridge may name its type near its end. */
static bool
has_tag (const uint8_t *rom, size_t size, const char *tag)
{
  return size == WYRM_CART_MAX_SIZE && count_text (rom + size - EF_TAG, EF_TAG, tag) > 0;
}

/* Dumps have the same bytes under both of the Superchip's ports. In 4K that is too likely to be
 * padding, so there the custom is "SC" in the unused NMI vector as well. */
static bool
has_superchip (const uint8_t *rom, size_t size)
{
  if (size < WYRM_CART_BANK_SIZE || has_tag (rom, size, "EFEF"))
    return false;
  if (has_tag (rom, size, "EFSC"))
    return true;
  for (size_t bank = 0; bank < size; bank += WYRM_CART_BANK_SIZE)
    if (memcmp (rom + bank, rom + bank + WYRM_SUPERCHIP_SIZE, WYRM_SUPERCHIP_SIZE) != 0)
      return false;
  return size > WYRM_CART_BANK_SIZE || memcmp (rom + size - 6, "SC", 2) == 0;
}

/* Whether a ROM of several banks switches some other way than by its type's hotspots. Graphics
 * data can look like the accesses of Parker Brothers and M-Network, of UA or of Tigervision by
 * chance, so it takes two to count. Many types share the size of EF, which must show itself. */
static bool
switches_another_way (const uint8_t *rom, size_t size, unsigned first_hotspot)
{
  const unsigned first = 0x1000 + first_hotspot, last = first + size / WYRM_CART_BANK_SIZE - 1;

  if (size == WYRM_CART_MAX_SIZE)
    return !has_tag (rom, size, "EFEF") && !has_tag (rom, size, "EFSC") &&
           count_accesses (rom, size, first, last) == 0;
  if (size <= WYRM_CART_BANK_SIZE || count_accesses (rom, size, first, 0x1FFB) > 0)
    return false;
  return count_text (rom, size, "\x85\x3F") >= 2 ||
         count_accesses (rom, size, 0x1FE0, 0x1FF3) >= 2 ||
         count_accesses (rom, size, 0x220, 0x220) + count_accesses (rom, size, 0x240, 0x240) >= 2;
}

const char *
wyrm_cart_unsupported_name (const uint8_t *rom, size_t size)
{
  /* The drivers and the makers' headers carry these marks. */
  static const struct {
    const char *name, *mark;
    int count;
  } marked[] = {
    { "DPC+", "DPC+", 2 },
    { "CDF", "CDF", 3 },
    { "CDF", "PLUSCDFJ", 1 },
    { "3E+", "TJ3E", 1 },
  };

  for (size_t i = 0; i < sizeof marked / sizeof *marked; i++)
    if ((size > WYRM_CART_BANK_SIZE || marked[i].count == 1) &&
        count_text (rom, size, marked[i].mark) >= marked[i].count)
      return marked[i].name;
  if (size >= DPC_SIZE && size <= DPC_SIZE + DPC_EXTRA)
    return "DPC";
  return size % SUPERCHARGER_LOAD == 0 ? "Supercharger" : NULL;
}

WyrmRomError
wyrm_cart_detect (const uint8_t *rom, size_t size, WyrmCartType *type)
{
  if (wyrm_cart_unsupported_name (rom, size) != NULL)
    return WYRM_ROM_UNSUPPORTED;

  for (*type = WYRM_CART_2K; *type < WYRM_N_CART_TYPES; ++*type) {
    const WyrmCartInfo *info = &wyrm_cart_types[*type];

    if (info->size == size && info->superchip == has_superchip (rom, size))
      return switches_another_way (rom, size, info->first_hotspot) ? WYRM_ROM_UNSUPPORTED
                                                                   : WYRM_ROM_OK;
  }
  return size % 1024 == 0 ? WYRM_ROM_UNSUPPORTED : WYRM_ROM_ODD_SIZE;
}
