/* Cuts the current slice's image into sprites. */

#pragma once

#include "app/window/window.h"
#include "doc/detect/detect.h"

#define NF_TYPE_SPRITES_DIALOG (nf_sprites_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NfSpritesDialog, nf_sprites_dialog, NF, SPRITES_DIALOG, AdwWindow)

/* Lets the user choose how, and shows what that would find. */
void nf_sprites_dialog_show (NfWindow *window, gboolean by_grid);

/* Adds the sprites with their borders detected, as one undo step. */
void nf_find_sprites (NfWindow *window, const NfSplit *split);
