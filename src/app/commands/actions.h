/* A window's commands. Menus, buttons, shortcuts and tests all go through these. */

#pragma once

#include "app/window/window.h"

/* What an action needs in order to be enabled. Each includes those before it. */
typedef enum
{
  NF_NEEDS_NOTHING,
  NF_NEEDS_DOCUMENT,
  NF_NEEDS_SLICE,
  NF_NEEDS_IMAGE,
  NF_NEEDS_DRAWABLE,
} NfNeed;

/* A table of these ends with a NULL name. */
typedef struct
{
  const char *name;
  NfNeed need;
  /* `value` is the target, or for a toggle its new state. */
  void (*run) (NfWindow *window, int value);
  /* Makes it a choice among its targets, or with none a toggle. Called only with a document. */
  int (*get_state) (NfWindow *window);
  const char *const *keywords; /* its targets, as words */
  gboolean takes_number;
  gboolean (*is_possible) (NfDocument *document);

  /* Either of these takes the place of `run`. */
  void (*edit) (NfDocument *document);
  const char *property; /* of NfViewOptions */

  int value; /* for `run`, where there is neither a target nor a state */
} NfAction;

extern const NfAction nf_opening_actions[];
extern const NfAction nf_saving_actions[];
extern const NfAction nf_exporting_actions[];
extern const NfAction nf_following_actions[];
extern const NfAction nf_slice_actions[];
extern const NfAction nf_kit_actions[];
extern const NfAction nf_font_actions[];
extern const NfAction nf_view_actions[];
extern const NfAction nf_picture_actions[];

void nf_actions_install (NfWindow *window);
void nf_actions_update (NfWindow *window);
