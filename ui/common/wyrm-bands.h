/* For a widget that cairo draws whole, though little of it changes at a time.
 *
 * The drawing goes to an image, which is cut into bands. A band that looks as it did keeps its
 * render node, so GTK paints only the others again.
 */
#pragma once

#include <gtk/gtk.h>

/* { 0 } is ready for use. */
typedef struct {
  cairo_rectangle_int_t area;
  int scale;
  cairo_surface_t *image, *previous; /* owned */
  GPtrArray *nodes;                  /* owned */
} WyrmBands;

/* A context for an area of a widget, which starts transparent. */
cairo_t *wyrm_bands_begin (WyrmBands *bands, GtkWidget *widget, const graphene_rect_t *area);

/* Takes the context. */
void wyrm_bands_end (WyrmBands *bands, cairo_t *cr, GtkSnapshot *snapshot);

void wyrm_bands_clear (WyrmBands *bands);
