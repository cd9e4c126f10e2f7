/* Hands the pointer and the keyboard to a screen view's NfInteraction. */

#pragma once

#include "app/screen/screen-view.h"

void nf_screen_events_connect (NfScreenView *view);

/* The view's GtkWidget.focus: Tab goes through the items before it leaves. */
gboolean nf_screen_events_move_focus (GtkWidget *view, GtkDirectionType direction);
