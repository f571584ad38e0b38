# Model-written: no patient is behind this case.
id: renal-puffy-eyes
age: 19
sex: male
text: >-
  A 19-year-old student comes to the clinic because of three days of cola-colored urine
  and puffy eyelids. He is passing less urine than usual and his shoes feel snug by
  evening. He had a sore throat two weeks ago, which cleared without treatment. He denies
  dysuria, rash, joint pain and hemoptysis, and takes no medications. Blood pressure is
  158/98 mm Hg and temperature 36.9 °C. There is periorbital edema and pitting edema of
  both ankles. Urinalysis shows proteinuria, dysmorphic red cells and red cell casts.
  Serum creatinine is 1.8 mg/dL. Complement C3 is low, and the antistreptolysin O titer
  is elevated.
reference: [poststreptococcal glomerulonephritis]
