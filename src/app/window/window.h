/* One document, or the start page. What its commands do is in the files that actions.h lists. */

#pragma once

#include "app/controls/message-bar.h"
#include "app/window/editor.h"
#include "doc/editing/autosave.h"

#define NF_TYPE_WINDOW (nf_window_get_type ())
G_DECLARE_FINAL_TYPE (NfWindow, nf_window, NF, WINDOW, AdwApplicationWindow)

typedef struct NfJobs NfJobs;

/* It is empty until it is given a document or told to show the start page. */
NfWindow *nf_window_new (GtkApplication *application);

/* Shows the window as soon as it has something in it, or after a moment if that takes longer. */
void nf_window_present_when_ready (NfWindow *self);

/* Shows another such window. */
NfWindow *nf_window_open_beside (NfWindow *self);

/* Builds the panes while a document is being read, which halves the pause when it comes. */
void nf_window_expect_document (NfWindow *self);

/* Replaces any document that it has, without asking. How it was last shown goes on record. */
void nf_window_set_document (NfWindow *self, NfDocument *document, NfViewOptions *options);

/* Does nothing if there is a document. */
void nf_window_show_start_page (NfWindow *self);

/* Each is NULL while there is no document. */
NfWorkspace *nf_window_get_workspace (NfWindow *self);
NfViewOptions *nf_window_get_options (NfWindow *self);
NfDocument *nf_window_get_document (NfWindow *self);
const NfProject *nf_window_get_project (NfWindow *self);
NfEditor *nf_window_get_editor (NfWindow *self);
NfAutosave *nf_window_get_autosave (NfWindow *self);

/* Where the document or its first file is, or NULL. */
char *nf_window_dup_folder (NfWindow *self);

/* Catches up with a rename of that folder. Returns FALSE if it is gone. */
gboolean nf_window_follow_folder (NfWindow *self);

/* The name in the title bar. */
char *nf_window_dup_name (NfWindow *self);

NfJobs *nf_window_get_jobs (NfWindow *self);
NfMessageBar *nf_window_get_message_bar (NfWindow *self);

void nf_window_show_error (NfWindow *self, const char *heading, const GError *error);

/* Shows a warning, or with a NULL `body` takes it back. */
void nf_window_warn (NfWindow *self, const char *heading, const char *body);

/* Plain text that goes away by itself. It replaces the toast before it. */
AdwToast *nf_window_toast (NfWindow *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Applies any text that has been typed into a field but not yet entered. */
void nf_window_commit_typing (NfWindow *self);
