/* The assembly that the include and the ROM source have in common: colours, and packed tables
 * with their labels and art. It never depends on the locale. */
#pragma once

#include "export/options/wyrm-export-options.h"
#include "export/tables/wyrm-packer.h"

typedef enum { WYRM_SYNTAX_DASM, WYRM_SYNTAX_CA65, WYRM_SYNTAX_C } WyrmSyntax;

typedef struct {
  GString *text;
  const WyrmDocument *document;
  WyrmDocument *excerpt; /* owned; the document, if it has been cut down to one clip */
  GPtrArray *sprites;    /* those that are asked for */
  GStrv sprite_words;
  WyrmLayout layout; /* of the tables; the default, unless wyrm_listing_begin is called */
  WyrmSyntax syntax;
  bool brief; /* no sprite has the rules { 0 }, whose labels must all stay as they were released */
  GHashTable *aliases; /* the user's own label for a WyrmTable; see wyrm-user-labels.h */
  /* The sprite being written, and the word that its labels begin with. */
  const WyrmSprite *sprite;
  const char *word;
  char *colors[WYRM_MAX_SWATCHES + 1]; /* the constant for each swatch, by id */
} WyrmListing;

void wyrm_listing_init (WyrmListing *listing, const WyrmDocument *document);
void wyrm_listing_clear (WyrmListing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmListing, wyrm_listing_clear)

/* In place of wyrm_listing_init, for tables in the document's layout. It makes the first sprite
 * that the options ask for the current one. With a clip, that sprite has only the clip's frames. */
gboolean wyrm_listing_begin (WyrmListing *listing, const WyrmDocument *document,
                             const WyrmExportOptions *options, GError **error);

/* Calls write with each sprite that the options ask for as the current one, until it fails. */
gboolean wyrm_listing_each_sprite (WyrmListing *listing,
                                   gboolean (*write) (gpointer data, GError **error), gpointer data,
                                   GError **error);

/* Says in an error about a sprite that frames were counted within a clip, if they were. */
void wyrm_listing_blame (const WyrmListing *listing, GError **error);

/* A sprite with only some clips, and their frames in the order that they first appear. */
WyrmSprite *wyrm_sprite_excerpt (const WyrmSprite *sprite, guint first_clip, guint n_clips);

GBytes *wyrm_listing_finish (WyrmListing *listing);

#define wyrm_listing_printf(listing, ...) g_string_append_printf ((listing)->text, __VA_ARGS__)

void wyrm_listing_heading (WyrmListing *listing, const char *title);

/* Appends the line that tells a program how the current sprite is laid out, after a comment's
 * opener. keys has a bit for each WyrmLayoutKey that applies. ending follows the settings. */
void wyrm_listing_describe (WyrmListing *listing, const char *opener, unsigned keys,
                            const char *ending);

/* What begins a comment that runs to the end of its line. */
const char *wyrm_listing_opener (const WyrmListing *listing);

/* Appends a line that defines a constant. */
void wyrm_listing_define (WyrmListing *listing, const char *name, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Ends a line that holds a label. */
void wyrm_listing_end_label (WyrmListing *listing);

/* Makes one of the document's sprites the current one. */
void wyrm_listing_set_sprite (WyrmListing *listing, const WyrmSprite *sprite);

/* Defines the swatches and the background for each standard, under the current sprite's word. A
 * brief listing has only the swatches that its sprites use.
 * If switchable, a game may choose the standard with WYRM_TV; otherwise it is tv. */
void wyrm_listing_colors (WyrmListing *listing, WyrmTv tv, bool switchable);

/* "", "Right", "Left", "RightUp" or "LeftUp". */
const char *wyrm_orientation_suffix (int orientation);

/* "A" or "B", or "" if the sprite has one field. */
const char *wyrm_field_letter (const WyrmSprite *sprite, int field);

/* A table's whole label. */
char *wyrm_table_label (const WyrmSprite *sprite, const char *word, const WyrmTable *table);
char *wyrm_listing_dup_label (const WyrmListing *listing, const WyrmTable *table);

/* Appends that label. */
void wyrm_listing_table_label (WyrmListing *listing, const WyrmTable *table);

/* Appends an entry as an operand: a colour's constant, or a number. */
void wyrm_listing_entry (const WyrmListing *listing, WyrmEntry entry, GString *out);

/* Appends a byte of a bitmap in the layout's kind of number. */
void wyrm_listing_bits (WyrmListing *listing, uint8_t bits);

/* Appends that byte of a bitmap, then after, then a comment with its pixels. */
void wyrm_listing_art (WyrmListing *listing, const WyrmTable *table, int index, const char *after);

/* Sorts the packer's tables for wyrm_listing_page, which appends one page of them. */
void wyrm_listing_sort (WyrmPacker *packer);
void wyrm_listing_page (WyrmListing *listing, const WyrmPacker *packer, int page);

/* Appends the comment that gives a sprite's kind and rules, unless they are those of version 1. */
void wyrm_listing_rules (WyrmListing *listing, const char *opener, const WyrmSprite *sprite);

/* Comments on the current sprite for import, which cannot tell a canvas from a ROM's settings. */
void wyrm_listing_canvas (WyrmListing *listing, const WyrmSprite *sprite, const char *format,
                          WyrmTv tv);
