# Model-written: no patient is behind this case.
id: endocrine-resistant-hypertension
age: 46
sex: male
text: >-
  A 46-year-old man is referred for resistant hypertension of three years'
  standing. He takes amlodipine, lisinopril and metoprolol every day. For six
  months he has had fatigue, muscle cramps and nocturia, with occasional
  headaches. He denies palpitations, sweating and weight gain. Blood pressure
  is 172/106 mm Hg and pulse 68/min. There is no edema, no abdominal bruit and
  no purple striae. Sodium is 146 mEq/L, potassium 2.9 mEq/L, bicarbonate
  32 mEq/L and creatinine 0.9 mg/dL. The ECG shows U waves. Plasma aldosterone
  is elevated and plasma renin activity is low. CT shows a 1.6 cm left adrenal
  nodule.
reference: [primary aldosteronism]
