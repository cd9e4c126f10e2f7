/* Questions and file choosers. Newer GTK replaces both kinds, so they are used only from here. */

#pragma once

#include <adwaita.h>

/* Both kinds call back only when the user goes ahead, and then free `data` with `destroy`. */

typedef struct
{
  const char *label;
  AdwResponseAppearance appearance;
} NfAnswer;

typedef void (*NfAnsweredFunc) (gpointer parent, int answer, gpointer data);

/* `answers` ends with a NULL label, and follows a Cancel button. With no `func`, it only informs.
 */
void nf_ask (gpointer parent,
             const char *heading,
             const char *body,
             const NfAnswer *answers,
             NfAnsweredFunc func,
             gpointer data,
             GDestroyNotify destroy);

typedef enum
{
  NF_CHOOSE_INPUTS,
  NF_CHOOSE_IMAGE,
  NF_CHOOSE_FONT,
  NF_CHOOSE_FOLDER,
  NF_CHOOSE_NEW_FILE,
} NfChoice;

/* `paths` has at least one, and ends with NULL. */
typedef void (*NfChosenFunc) (gpointer parent, const char *const *paths, gpointer data);

/* `folder` and `name` may be NULL. */
void nf_choose (gpointer parent,
                NfChoice choice,
                const char *title,
                const char *folder,
                const char *name,
                NfChosenFunc func,
                gpointer data,
                GDestroyNotify destroy);

/* The paths of those that are local. */
GStrv nf_files_to_paths (GFile *const *files, guint count);
