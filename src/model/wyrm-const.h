/* Lets an accessor keep its owner's constness, so that the compiler refuses a write to a document
 * that is only being read. */
#pragma once

/* Gives `pointer` as a `const Part *` if `owner` is a `const Owner *`, and else as a `Part *`. */
// NOLINTBEGIN(bugprone-macro-parentheses): Owner and Part are types.
#define WYRM_PART_OF(Owner, owner, Part, pointer)                                                  \
  ((typeof (_Generic((owner), const Owner * : (const Part *) 0, Owner * : (Part *) 0))) (pointer))
// NOLINTEND(bugprone-macro-parentheses)
