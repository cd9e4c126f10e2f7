/* Zooming by wheel and pinch, and panning by drag and touchpad, for any widget with a viewport. */

#pragma once

#include <gtk/gtk.h>

#include "app/drawing/viewport.h"

typedef struct
{
  NfViewport (*get_viewport) (gpointer widget);
  void (*set_viewport) (gpointer widget, NfViewport viewport);
  /* The zoom to stop at on the way between the two. May be NULL. */
  double (*limit_zoom) (gpointer widget, double from, double to);
} NfNavigationFuncs;

/* It lasts as long as the widget. Returns the gesture that pans, with any button. */
GtkGesture *nf_widget_add_navigation (gpointer widget, const NfNavigationFuncs *funcs);
