# yaml-language-server: $schema=../../schema/disease.json
name: Thalassemia
synonyms:
  - alpha thalassemia
  - beta thalassemia
  - Cooley anemia
  - thalassemia minor
  - thalassemia trait
mondo: MONDO:0000984
icd10cm: [D56]
icd9cm: ["282.49"]
urgency: routine
course: chronic
causes:
  hemochromatosis: 0.1
  osteoporosis: 0.08
risks:
  african-ancestry: 1.8
  asian-ancestry: 8
  family-anemia: 35
  family-similar-illness: 2
  immigrant: 4
  mediterranean-ancestry: 22
  pregnancy: 2
findings:
  abdominal-distension: 0.025
  alpha-globin-defect: 0.2
  anemia: 0.8
  anisopoikilocytosis: 0.2
  anorexia: 0.025
  basophilic-stippling: 0.2
  blood-transfusion: 0.2
  bone-pain: 0.025
  bronze-skin: 0.025
  cardiomegaly: 0.025
  conjunctival-pallor: 0.5
  course-months: 0.8
  course-weeks: 0.2
  dark-urine: 0.025
  dizziness: 0.025
  erythrocytosis: 0.2
  erythroid-hyperplasia: 0.5
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.2
  extramedullary-hematopoiesis: 0.2
  fatigue: 0.5
  flow-murmur: 0.025
  fragility-fracture: 0.025
  frontal-bossing: 0.2
  gallstones: 0.025
  generalized-weakness: 0.2
  gradual-onset: 0.2
  growth-delay: 0.2
  heinz-bodies: 0.025
  hepatomegaly: 0.2
  high-ferritin: 0.2
  high-hemoglobin-a2: 0.8
  high-ldh: 0.2
  high-rdw: 0.2
  high-serum-iron: 0.2
  high-transferrin-saturation: 0.2
  howell-jolly-bodies: 0.025
  hypochromia: 0.8
  incidental-presentation: 0.5
  iron-refractory-anemia: 0.5
  iron-supplement-use: 0.2
  irritability: 0.025
  jaundice: 0.2
  known-anemia: 0.5
  lethargy: 0.025
  low-bone-density: 0.025
  low-haptoglobin: 0.2
  marrow-expansion: 0.2
  massive-splenomegaly: 0.025
  microcytosis: 0.985
  nucleated-red-cells: 0.2
  pallor: 0.5
  palpitations: 0.025
  pencil-cells: 0.025
  prior-splenectomy: 0.025
  raised-hemoglobin-f: 0.5
  recurrent-infections: 0.025
  reticulocytosis: 0.2
  severe-anemia: 0.2
  skin-ulcer: 0.025
  splenomegaly: 0.2
  symptoms-since-childhood: 0.2
  tachycardia: 0.025
  target-cells: 0.8
  teardrop-cells: 0.025
  transfusion-dependence: 0.2
  unconjugated-hyperbilirubinemia: 0.2
  underweight: 0.025
