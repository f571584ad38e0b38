# yaml-language-server: $schema=../../schema/disease.json
name: Hypothyroidism
synonyms:
  - Hashimoto thyroiditis
  - myxedema
  - myxedema coma
  - primary hypothyroidism
  - underactive thyroid
mondo: MONDO:0005420
icd10cm: [E03.2, E03.8, E03.9, E89.0]
icd9cm: ["243", "244", "245.2"]
urgency: routine
course: chronic
causes:
  obstructive-sleep-apnea: 0.05
risks:
  amiodarone-use: 6
  checkpoint-inhibitor-use: 8
  family-thyroid-disease: 4
  known-autoimmune-disease: 2
  known-down-syndrome: 6
  known-hashimoto: 14
  lithium-use: 7
  neck-radiation: 12
  postpartum: 3
  prior-thyroid-ablation: 20
findings:
  abdominal-hernia: 0.025
  amenorrhea: 0.025
  anemia: 0.2
  bradycardia: 0.5
  bradypnea: 0.025
  brittle-nails: 0.2
  carpal-tunnel: 0.2
  coarse-hair: 0.5
  cognitive-decline: 0.025
  cold-intolerance: 0.8
  coma: 0.025
  confusion: 0.025
  constipation: 0.5
  cool-extremities: 0.2
  course-months: 0.8
  course-weeks: 0.2
  daytime-sleepiness: 0.2
  delayed-reflex-relaxation: 0.5
  depressed-mood: 0.2
  diffuse-goiter: 0.2
  distal-paresthesia: 0.025
  dry-skin: 0.8
  elevated-blood-pressure: 0.2
  exertional-dyspnea: 0.2
  facial-swelling: 0.5
  fatigue: 0.8
  galactorrhea: 0.025
  generalized-weakness: 0.5
  goiter: 0.5
  gradual-onset: 0.5
  growth-delay: 0.025
  hair-loss: 0.5
  high-cholesterol: 0.5
  high-ck: 0.2
  high-prolactin: 0.025
  high-triglycerides: 0.2
  high-tsh: 0.985
  hoarseness: 0.2
  hypercapnia: 0.025
  hypersomnia: 0.2
  hypoglycemia: 0.025
  hyponatremia: 0.2
  hyporeflexia: 0.2
  hypotension: 0.025
  hypothermia: 0.025
  hypotonia: 0.025
  irregular-menses: 0.2
  known-hypothyroidism: 0.2
  lateral-eyebrow-loss: 0.2
  leg-edema: 0.2
  lethargy: 0.2
  low-libido: 0.025
  low-thyroid-hormone: 0.8
  lymphocytic-thyroiditis: 0.5
  macrocytosis: 0.025
  macroglossia: 0.025
  memory-loss: 0.2
  menorrhagia: 0.2
  muscle-cramps: 0.2
  myalgia: 0.2
  myxedema: 0.2
  neonatal-jaundice: 0.025
  nonpitting-edema: 0.5
  obesity: 0.2
  pallor: 0.2
  pericardial-effusion: 0.025
  periorbital-edema: 0.2
  poor-concentration: 0.2
  proximal-weakness: 0.2
  psychomotor-retardation: 0.2
  severe-hyponatremia: 0.025
  thyroid-peroxidase-antibody: 0.8
  weight-gain: 0.8
