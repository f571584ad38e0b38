# Model-written: no patient is behind this case.
id: gastrointestinal-tired-and-pale
age: 67
sex: male
text: >-
  A 67-year-old retired bus driver has been tired for five months and now gets short of
  breath on the stairs. He has lost 6 kg without trying. His wife says that he chews ice
  all day. He has become constipated, his stools are narrow, and twice he saw blood in
  the stool. He denies fever and vomiting. His father had colon cancer. The conjunctivae
  are pale and the nails are spoon-shaped. The abdomen is soft and nontender. A fecal
  occult blood test is positive. Hemoglobin is 8.6 g/dL, MCV 70 fL and ferritin 6 ng/mL.
  Colonoscopy shows a mass in the sigmoid colon.
reference: [colorectal cancer, iron deficiency anemia]
