/* A small modal dialog of labelled fields, with Cancel and one other button.
 * Each field has a key, by which the callback reads it. All text is plain, not markup.
 *
 * It emits "changed" (WyrmForm *), with the field's key as the detail. */
#pragma once

#include <adwaita.h>

#define WYRM_TYPE_FORM (wyrm_form_get_type ())
G_DECLARE_FINAL_TYPE (WyrmForm, wyrm_form, WYRM, FORM, AdwWindow)

typedef void (*WyrmFormAccepted) (gpointer owner, WyrmForm *form);

/* accepted runs, with owner, a GObject, unless the user cancels or the owner has gone. It may
 * be NULL, for a caller that connects to the signal "accepted" (WyrmForm *) itself. */
WyrmForm *wyrm_form_new (GtkWidget *parent, const char *title, const char *accept_label,
                         WyrmFormAccepted accepted, gpointer owner);

/* Gives the form what its callbacks need besides the fields. Call it once. free_state, which may be
 * NULL, runs when the form is freed. */
void wyrm_form_set_state (WyrmForm *self, gpointer state, GDestroyNotify free_state);
gpointer wyrm_form_get_state (WyrmForm *self);

void wyrm_form_add_text (WyrmForm *self, const char *key, const char *title, const char *text);
void wyrm_form_add_number (WyrmForm *self, const char *key, const char *title, int value, int least,
                           int most);
/* Its 0 shows as “Automatic”. */
void wyrm_form_add_optional_number (WyrmForm *self, const char *key, const char *title, int most);
/* choices ends in NULL. */
void wyrm_form_add_choice (WyrmForm *self, const char *key, const char *title, int chosen,
                           const char *const *choices);
void wyrm_form_add_switch (WyrmForm *self, const char *key, const char *title, const char *hint,
                           gboolean on);

/* Explains a field under its title. */
void wyrm_form_set_hint (WyrmForm *self, const char *key, const char *hint);

/* A switch, drop-down, spin button or entry that the caller has made. */
void wyrm_form_add_field (WyrmForm *self, const char *key, const char *title, const char *hint,
                          GtkWidget *field);

/* The rows that are added after this are folded away under a title. */
void wyrm_form_add_fold (WyrmForm *self, const char *title);

/* Shows a widget above the fields, which does not scroll with them. */
void wyrm_form_add_header (WyrmForm *self, GtkWidget *header);

/* Whether the form can be accepted, as it can at first. */
void wyrm_form_set_ready (WyrmForm *self, gboolean is_ready);

const char *wyrm_form_get_text (WyrmForm *self, const char *key);

/* A number, the index of a choice, or whether a switch is on. */
int wyrm_form_get_int (WyrmForm *self, const char *key);
void wyrm_form_set_int (WyrmForm *self, const char *key, int value);

GtkWidget *wyrm_form_get_field (WyrmForm *self, const char *key);

/* Adds a row that is all one widget, with a sentence under it. */
void wyrm_form_add_widget (WyrmForm *self, GtkWidget *widget, const char *hint);

/* Puts a widget beside the fields. */
void wyrm_form_set_picture (WyrmForm *self, GtkWidget *picture);

/* Says why the form cannot be accepted as it is, or with NULL that it can. */
void wyrm_form_set_problem (WyrmForm *self, const char *problem);
