/* Offers to cut up an image that looks like a sheet, or to open the file that already has. */

#pragma once

#include <adwaita.h>

#include "app/state/workspace.h"

#define NF_TYPE_OFFER_BAR (nf_offer_bar_get_type ())
G_DECLARE_FINAL_TYPE (NfOfferBar, nf_offer_bar, NF, OFFER_BAR, AdwBin)

void nf_offer_bar_attach (NfOfferBar *self, NfWorkspace *workspace);
