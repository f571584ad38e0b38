# Model-written: no patient is behind this case.
id: respiratory-breathless-after-flight
age: 44
sex: female
text: >-
  A 44-year-old woman is brought in with sudden shortness of breath and right-sided chest pain that
  began 3 hours ago. The pain is worse with a deep breath, and she has coughed up a little blood.
  She got home from a long-haul flight last week and has since had an aching, swollen left calf.
  She takes an oral contraceptive. Her pulse is 118/min, respirations 26/min, blood pressure
  112/70 mm Hg and oxygen saturation 89% on room air. The lungs are clear. The left calf is tender,
  warm and red, with a palpable cord. D-dimer is elevated. The ECG shows right heart strain, and
  ultrasound shows a noncompressible popliteal vein.
reference: [pulmonary embolism, deep vein thrombosis]
