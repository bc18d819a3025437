/* Draws frames with cairo, at the TV's pixel aspect and with crisp edges. */
#pragma once

#include "app/wyrm-editor.h"
#include "edit/wyrm-affine.h"

#include <gtk/gtk.h>

/* A frame at one pixel a cell, transparent where nothing is lit. One that waits for its fit shows
 * its sketch. */
cairo_surface_t *wyrm_frame_surface_new (const WyrmFrame *frame, const WyrmInks *inks, int field,
                                         unsigned players);

/* Stretches a surface over a box. With a tint, only its silhouette is drawn, in that colour. */
void wyrm_cairo_paint (cairo_t *cr, cairo_surface_t *surface, const graphene_rect_t *box,
                       const GdkRGBA *tint);

/* Stretches all the fields and players of a frame over a box. */
void wyrm_cairo_frame (cairo_t *cr, const WyrmFrame *frame, const WyrmInks *inks,
                       const graphene_rect_t *box);

/* The largest box in the middle of an area that shows a sprite's canvas at the TV's aspect. */
graphene_rect_t wyrm_sprite_box_in (const WyrmDocument *document, const WyrmSprite *sprite,
                                    int width, int height);

/* Fills a box with the background, and a step of the sprite as large as fits. */
void wyrm_cairo_thumbnail (cairo_t *cr, WyrmEditor *editor, const WyrmSprite *sprite,
                           const WyrmStep *step, const graphene_rect_t *box);

void wyrm_cairo_set_rgb (cairo_t *cr, WyrmRgb rgb);

/* Black or white, whichever shows on rgb. */
void wyrm_cairo_set_contrast (cairo_t *cr, WyrmRgb rgb, double alpha);

/* Sets the widget's text colour, at some opacity, or the theme's accent. */
void wyrm_cairo_set_foreground (cairo_t *cr, GtkWidget *widget, double alpha);
void wyrm_cairo_set_accent (cairo_t *cr, GtkWidget *widget, double alpha);

/* Draws text, size pixels tall, in the middle of a box. */
void wyrm_cairo_text (cairo_t *cr, GtkWidget *widget, const char *text, double size,
                      const graphene_rect_t *box);

void wyrm_cairo_box (cairo_t *cr, const graphene_rect_t *box);
void wyrm_cairo_fill (cairo_t *cr, WyrmRgb rgb, const graphene_rect_t *box);
