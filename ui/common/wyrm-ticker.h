/* Runs TV frames at their true rate, in step with a widget's repaints.
 *
 * It costs nothing while its rate is 0, the widget is hidden or the window is minimized. Several
 * pictures that must stay together share one ticker.
 */
#pragma once

#include <gtk/gtk.h>

typedef struct WyrmTicker WyrmTicker;

/* Runs n_frames frames, at least 1, for the widget. */
typedef void (*WyrmTickFunc) (GtkWidget *widget, int n_frames);

/* A stopped ticker. The widget owns it, and frees it at the end of its disposal. */
WyrmTicker *wyrm_ticker_new (GtkWidget *widget, WyrmTickFunc func);

/* rate is in frames a second, usually wyrm_tv_info (tv)->rate; 0 stops it. */
void wyrm_ticker_set_rate (WyrmTicker *ticker, double rate);
