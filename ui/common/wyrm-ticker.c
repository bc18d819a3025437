#include "ui/common/wyrm-ticker.h"

#include "app/preview/wyrm-pacer.h"

struct WyrmTicker {
  GtkWidget *widget;
  WyrmTickFunc func;
  double rate;
  WyrmPacer pacer;
  guint tick;
  GdkSurface *toplevel; /* while the widget is mapped */
};

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  WyrmTicker *self = data;
  const int due =
      wyrm_pacer_take (&self->pacer, gdk_frame_clock_get_frame_time (clock), self->rate);

  if (due > 0)
    self->func (widget, due);
  return G_SOURCE_CONTINUE;
}

static void
start_or_stop (WyrmTicker *self)
{
  const gboolean wanted =
      self->rate > 0 && self->toplevel != NULL &&
      !(gdk_toplevel_get_state (GDK_TOPLEVEL (self->toplevel)) & GDK_TOPLEVEL_STATE_MINIMIZED);

  if (wanted && self->tick == 0) {
    self->pacer = (WyrmPacer){ 0 };
    self->tick = gtk_widget_add_tick_callback (self->widget, tick, self, NULL);
  } else if (!wanted && self->tick != 0) {
    gtk_widget_remove_tick_callback (self->widget, self->tick);
    self->tick = 0;
  }
}

static void
mapped (WyrmTicker *self)
{
  self->toplevel = gtk_native_get_surface (GTK_NATIVE (gtk_widget_get_root (self->widget)));
  g_signal_connect_swapped (self->toplevel, "notify::state", G_CALLBACK (start_or_stop), self);
  start_or_stop (self);
}

static void
unmapped (WyrmTicker *self)
{
  g_signal_handlers_disconnect_by_data (self->toplevel, self);
  self->toplevel = NULL;
  start_or_stop (self);
}

static void
ticker_free (gpointer self, GClosure *closure)
{
  g_free (self);
}

WyrmTicker *
wyrm_ticker_new (GtkWidget *widget, WyrmTickFunc func)
{
  g_return_val_if_fail (!gtk_widget_get_mapped (widget), NULL);

  WyrmTicker *self = g_new0 (WyrmTicker, 1);

  self->widget = widget;
  self->func = func;
  g_signal_connect_data (widget, "map", G_CALLBACK (mapped), self, ticker_free, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (widget, "unmap", G_CALLBACK (unmapped), self);
  return self;
}

void
wyrm_ticker_set_rate (WyrmTicker *ticker, double rate)
{
  ticker->rate = rate;
  start_or_stop (ticker);
}
