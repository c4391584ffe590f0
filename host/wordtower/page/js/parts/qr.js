// QR codes, which the host has worked out.

import { h } from "../dom.js";
import { t } from "../text.js";

/** @import {Invitation, QrCode} from "../protocol.js" */

const CELL_PX = 8;

/**
 * @param {QrCode} code
 * @param {string} label
 */
export function qrCode({ qr_size, qr_path }, label) {
  const picture = { viewBox: `0 0 ${qr_size} ${qr_size}`, role: "img", "aria-label": label };
  return h("svg.qr", picture, h("path", { d: qr_path }));
}

/** @param {QrCode} code */
export function qrAsPng({ qr_size, qr_path }) {
  const canvas = new OffscreenCanvas(qr_size * CELL_PX, qr_size * CELL_PX);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(CELL_PX, CELL_PX);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, qr_size, qr_size);
  pen.fillStyle = "black";
  pen.fill(new Path2D(qr_path));
  return canvas.convertToBlob();
}

/**
 * The QR code, the address and the join code for a phone or a tablet.
 * @param {Invitation} network
 */
export function invitation(network) {
  const { code, urls } = network;
  return h(
    "div.invitation.row",
    qrCode(network, t("phones.qr")),
    h(
      "div",
      h("p", t("phones.scan")),
      h("p.address", urls[0]),
      h("p", t("phones.code")),
      h("p.join-code", code),
    ),
  );
}
