# Model-written: no patient is behind this case.
id: hepatobiliary-fever-and-jaundice
age: 72
sex: female
text: >-
  A 72-year-old woman is brought in by her son after one day of shaking chills and pain
  in the right upper quadrant. She has vomited twice and her urine has turned dark. She
  has a history of gallstones, for which she declined surgery last year. She does not
  drink alcohol. Temperature is 39.4 °C, pulse 116/min and blood pressure 98/58 mm Hg.
  She is mildly confused and her sclerae are yellow. There is right upper quadrant
  tenderness but no rebound. The leukocyte count is 18,400/mm3, total bilirubin 5.8
  mg/dL, alkaline phosphatase 470 U/L and ALT 190 U/L. Ultrasound shows a dilated common
  bile duct.
reference: [acute cholangitis]
