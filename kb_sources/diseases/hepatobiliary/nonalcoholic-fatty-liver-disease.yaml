# yaml-language-server: $schema=../../schema/disease.json
name: Nonalcoholic fatty liver disease
synonyms:
  - MASLD
  - metabolic dysfunction-associated steatotic liver disease
  - NAFLD
  - NASH
  - nonalcoholic steatohepatitis
icd9cm: ["571.8"]
findings:
  abnormal-glucose-tolerance: 0.025
  acanthosis-nigricans: 0.2
  central-obesity: 0.5
  cirrhosis-on-biopsy: 0.025
  course-months: 0.8
  course-weeks: 0.025
  elevated-blood-pressure: 0.2
  family-diabetes: 0.2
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
  known-hyperlipidemia: 0.5
  known-hypertension: 0.2
  known-prediabetes: 0.2
  known-sleep-apnea: 0.2
  known-type-2-diabetes: 0.5
  low-hdl: 0.5
  malaise: 0.025
  mallory-bodies: 0.025
  metformin-use: 0.2
  nodular-liver: 0.025
  obesity: 0.8
  overweight: 0.8
  rich-diet: 0.2
  ruq-pain: 0.2
  ruq-tenderness: 0.025
  sedentary: 0.5
  severe-obesity: 0.2
  skin-tags: 0.025
  splenomegaly: 0.025
  statin-use: 0.2
  thrombocytopenia: 0.025
  weight-gain: 0.2
