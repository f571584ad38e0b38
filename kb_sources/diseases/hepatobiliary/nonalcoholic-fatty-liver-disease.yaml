# yaml-language-server: $schema=../../schema/disease.json
name: Nonalcoholic fatty liver disease
synonyms:
  - MASLD
  - metabolic dysfunction-associated steatotic liver disease
  - NAFLD
  - NASH
  - nonalcoholic steatohepatitis
mondo: MONDO:0013209
icd10cm: [K76.0, K75.81]
icd9cm: ["571.8"]
urgency: routine
course: chronic
causes:
  cirrhosis: 0.04
risks:
  central-obesity: 4
  family-diabetes: 1.4
  known-hyperlipidemia: 1.8
  known-hypertension: 1.3
  known-prediabetes: 2.2
  known-sleep-apnea: 2
  known-type-2-diabetes: 2.5
  obesity: 3.3
  rich-diet: 2
  sedentary: 1.7
  severe-obesity: 4.5
findings:
  abnormal-glucose-tolerance: 0.025
  acanthosis-nigricans: 0.2
  cirrhosis-on-biopsy: 0.025
  course-months: 0.8
  course-weeks: 0.025
  elevated-blood-pressure: 0.2
  fatigue: 0.2
  fatty-liver: 0.985
  hepatocyte-necrosis: 0.2
  hepatomegaly: 0.5
  high-alkaline-phosphatase: 0.2
  high-cholesterol: 0.5
  high-ferritin: 0.2
  high-ggt: 0.5
  high-hba1c: 0.5
  high-insulin: 0.025
  high-transaminases: 0.8
  high-triglycerides: 0.5
  hirsutism: 0.025
  hyperglycemia: 0.5
  hyperuricemia: 0.2
  incidental-presentation: 0.8
  low-hdl: 0.5
  malaise: 0.025
  mallory-bodies: 0.025
  nodular-liver: 0.025
  overweight: 0.8
  ruq-pain: 0.2
  ruq-tenderness: 0.025
  skin-tags: 0.025
  splenomegaly: 0.025
  thrombocytopenia: 0.025
  weight-gain: 0.2
