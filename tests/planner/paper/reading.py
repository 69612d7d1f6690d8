"""Reads back what was printed, as a person or a scanner would."""

import pypdfium2
import zxingcpp


def page_texts(path):
    with pypdfium2.PdfDocument(path) as document:
        return [page.get_textpage().get_text_range() for page in document]


def page_images(path, dots_an_inch):
    with pypdfium2.PdfDocument(path) as document:
        return [page.render(scale=dots_an_inch / 72, grayscale=True).to_pil().copy() for page in document]


def scanned(image):
    return [(code.format.name, code.text) for code in zxingcpp.read_barcodes(image)]
