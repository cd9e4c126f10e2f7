/* Getting things into a window: by argument, dialog, drop and paste. */

#pragma once

#include "app/window/window.h"

/* Each document gets a window of its own, and all other files together make one project. Unsaved
 * work is never replaced: what is opened then goes to a new window. A font becomes the document's.
 */
void nf_open_files (NfWindow *window, const char *const *paths);

/* The same, but files that are not documents join the window's own. */
void nf_add_files (NfWindow *window, const char *const *paths);

/* The window that has this document open, or NULL. */
NfWindow *nf_find_window (GtkApplication *application, const char *path);

/* What is dropped joins the window's document, unless it is a document itself. */
void nf_accept_drops (NfWindow *window, GtkWidget *zone);

/* Someone else has changed the document's file: reloads it, or offers to if that would lose work.
 */
void nf_follow_outside_change (NfWindow *window);
