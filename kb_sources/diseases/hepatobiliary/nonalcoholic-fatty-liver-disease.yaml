# yaml-language-server: $schema=../../schema/disease.json
name: Nonalcoholic fatty liver disease
synonyms: [fatty liver, fatty liver disease, hepatic steatosis, MASH, MASLD, metabolic dysfunction-associated steatotic liver disease, NAFLD, NASH, nonalcoholic steatohepatitis]
mondo: MONDO:0013209
icd10cm: [K76.0, K75.81]
icd9cm: ["571.8"]
expected: 0.0003
ages: {"<15": 0.15, 15-44: 0.9, 45-64: 1.6, 65+: 1}
usual_ages: {from: 21, to: 73}
urgency: routine
course: chronic
causes:
  cirrhosis: 0.04
risks:
  central-obesity: 4
  family-diabetes: 1.4
  known-hyperlipidemia: 1.8
  known-hypertension: 1.3
  known-polycystic-ovaries: 3
  known-prediabetes: 2.2
  known-sleep-apnea: 2
  known-type-2-diabetes: 2.5
  obesity: 3.3
  rich-diet: 2
  sedentary: 1.7
  severe-obesity: 4.5
findings:
  abnormal-glucose-tolerance: 0.25
  acanthosis-nigricans: 0.17
  bloating: 0.12
  cirrhosis-on-biopsy: 0.03
  course-days: 0.02
  course-months: 0.9
  course-weeks: 0.08
  daytime-sleepiness: 0.15
  dyspepsia: 0.08
  elevated-blood-pressure: 0.45
  fatigue: 0.35
  fatty-liver: 0.95
  generalized-weakness: 0.12
  hepatocyte-necrosis: 0.17
  hepatomegaly: 0.42
  high-alkaline-phosphatase: 0.17
  high-cholesterol: 0.42
  high-ferritin: 0.17
  high-ggt: 0.42
  high-hba1c: 0.42
  high-insulin: 0.3
  high-liver-stiffness: 0.25
  high-transaminases: 0.66
  high-triglycerides: 0.42
  hirsutism: 0.03
  hyperglycemia: 0.42
  hyperuricemia: 0.17
  incidental-presentation: 0.66
  low-hdl: 0.42
  malaise: 0.14
  mallory-bodies: 0.03
  nodular-liver: 0.03
  overweight: 0.85
  poor-concentration: 0.08
  ruq-pain: 0.25
  ruq-tenderness: 0.08
  skin-tags: 0.15
  snoring: 0.2
  splenomegaly: 0.03
  thrombocytopenia: 0.03
  weight-gain: 0.17
