# Model-written: no patient is behind this case.
id: genitourinary-pelvic-pain
age: 23
sex: female
text: >-
  A 23-year-old woman has had four days of worsening lower abdominal pain, which began
  just after her menses. She has noticed a yellow vaginal discharge and pain during
  intercourse, and today she feels feverish and nauseated. She has a new sexual partner
  and has had unprotected sex. She was treated for chlamydia two years ago. She denies
  diarrhea and flank pain. Temperature is 38.6 °C and pulse 102/min. The lower abdomen
  is tender, without rebound. Pelvic examination shows purulent cervical discharge,
  cervical motion tenderness and bilateral adnexal tenderness. A urine pregnancy test is
  negative. The leukocyte count is 14,200/mm3.
reference: [pelvic inflammatory disease]
