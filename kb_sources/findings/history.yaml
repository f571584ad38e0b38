# yaml-language-server: $schema=../schema/findings.json

childhood-adversity:
  name: Abuse or neglect in childhood
  kind: history
  background: 0.01
  wordings:
    - "childhood {abuse|trauma|neglect}"
    - "{sexually|physically} abused"
    - foster care

consanguinity:
  name: Parental consanguinity
  kind: history
  background: 0.004
  wordings:
    - consanguineous
    - "parents {first|second} cousins"
    - "parents {blood relatives|first cousins}"
    - "parents are {cousins|related}"
    - cousin marriage

csf-shunt:
  name: Ventricular shunt
  kind: history
  background: 0.0005
  wordings:
    - "{VP|ventriculoperitoneal} shunt"

family-affected-males:
  name: Affected males on the mother's side
  kind: history
  background: 0.0005
  wordings:
    - "maternal {uncle|uncles} {affected|similar|died young}"
    - "X-linked {pattern|inheritance}"

family-anemia:
  name: Family history of anemia
  kind: history
  background: 0.008
  wordings:
    - family history of {blood disease|blood problem|blood condition|low blood count|hemolytic anemia|blood transfusions}
    - family history of {blood disorder|thalassemia|hemoglobinopathy|transfusions|G6PD deficiency|favism}

family-anesthetic-reaction:
  name: Family history of a reaction to anesthesia
  kind: history
  background: 0.0002
  wordings:
    - family history of malignant hyperthermia

family-aneurysm:
  name: Family history of aneurysm
  kind: history
  background: 0.005
  wordings:
    - family history of {aortic dissection|subarachnoid hemorrhage|brain hemorrhage|intracranial hemorrhage|cerebral hemorrhage|brain bleed|Marfan}

family-angioedema:
  name: Family history of angioedema
  kind: history
  background: 0.0005
  wordings:
    - family history of {lip swelling|airway swelling|asphyxiation|suffocation}
    - family history of {swelling episodes|recurrent swelling|facial swelling|throat swelling|laryngeal edema}

family-atopy:
  name: Family history of asthma
  kind: history
  background: 0.025
  wordings:
    - family history of {atopy|eczema|allergies|hay fever|allergic rhinitis}

family-autoimmune-disease:
  name: Family history of autoimmune disease
  kind: history
  background: 0.03
  wordings:
    - family history of {lupus|SLE|rheumatoid arthritis|Sjogren|scleroderma|vitiligo|pernicious anemia|autoimmune disorder}

family-bleeding:
  name: Family history of bleeding
  kind: history
  background: 0.003
  wordings:
    - family history of {bleeding disorder|easy bruising|nosebleeds|epistaxis|heavy periods|menorrhagia|heavy menses|von Willebrand disease}
    - family history of {bleeding problems|bleeding tendency|bleeds easily|bruises easily|prolonged bleeding|excessive bleeding|heavy menstrual bleeding|postpartum hemorrhage}
    - "{uncle|brother|grandfather} is a bleeder"

family-blood-cancer:
  name: Family history of leukemia or lymphoma
  is_a: [family-cancer]
  kind: history
  background: 0.008
  wordings:
    - family history of {hematologic malignancy|blood cancer}
    - family history of {leukemia|lymphoma|myeloma}

family-breast-ovarian-cancer:
  name: Family history of breast or ovarian cancer
  is_a: [family-cancer]
  kind: history
  background: 0.02
  wordings:
    - family history of breast cancer
    - family history of ovarian cancer

family-cancer:
  name: Family history of cancer
  kind: history
  background: 0.14
  wordings:
    - "family history of {malignancy|carcinoma|lung cancer|kidney cancer|melanoma}"
    - family history of {cancers|tumors|malignancy}
    - family history of malignancy

family-cardiomyopathy:
  name: Family history of cardiomyopathy
  kind: history
  background: 0.008
  wordings:
    - family history of {heart failure|enlarged heart|heart transplant|HCM}

family-celiac-disease:
  name: Family history of celiac disease
  kind: history
  background: 0.003
  wordings:
    - family history of gluten intolerance

family-colorectal-cancer:
  name: Family history of colorectal cancer
  is_a: [family-cancer]
  kind: history
  background: 0.025
  wordings:
    - family history of {colon cancer|bowel cancer|rectal cancer|colon polyps|polyposis|Lynch syndrome|endometrial cancer|colon carcinoma}

family-coronary-disease:
  name: Family history of coronary artery disease
  kind: history
  background: {rate: 0.134, source: NHANES 2007-2008, n: 5542}  # written as 0.1
  wordings:
    - family history of {myocardial infarction|heart attack|heart disease|MI|coronary disease|angina|bypass surgery|cardiovascular disease}
    - "family history of {cardiac disease|heart problems|heart trouble|bypass surgery|coronary disease}"

family-dementia:
  name: Family history of dementia
  kind: history
  background: 0.02
  wordings:
    - family history of {Alzheimer|memory loss|memory problems}

family-developmental-disorder:
  name: Family history of a developmental disorder
  kind: history
  background: 0.005
  wordings:
    - "family history of {autism|ADHD|intellectual disability|tics}"

family-diabetes:
  name: Family history of diabetes
  kind: history
  background: {rate: 0.385, source: NHANES 2007-2008, n: 5580}  # written as 0.1
  wordings:
    - family history of {diabetes mellitus|type 2 diabetes|type 1 diabetes|T2DM}

family-early-death:
  name: Death of a sibling in childhood
  kind: history
  background: 0.002
  wordings:
    - "{sibling|brother|sister} died {infancy|childhood|newborn}"

family-endocrine-tumor:
  name: Family history of endocrine tumors
  kind: history
  background: 0.001
  wordings:
    - family history of {multiple endocrine neoplasia|pheochromocytoma|hyperparathyroidism|hypercalcemia|pituitary tumor|pituitary adenoma|parathyroid adenoma|adrenal tumor|gastrinoma|insulinoma}
    - family history of {parathyroid surgery|parathyroidectomy|high calcium|prolactinoma|pancreatic neuroendocrine tumor|paraganglioma}

family-epilepsy:
  name: Family history of epilepsy
  is_a: [family-neurologic-disease]
  kind: history
  background: 0.005
  wordings:
    - "family history of {seizures|febrile seizures}"

family-eye-disease:
  name: Family history of glaucoma or blindness
  kind: history
  background: 0.008
  wordings:
    - "family history of {glaucoma|blindness|macular degeneration|retinoblastoma}"

family-gallstones:
  name: Family history of gallstones
  kind: history
  background: 0.008
  wordings:
    - family history of {cholecystectomy|cholelithiasis|gallbladder disease}

family-gastric-cancer:
  name: Family history of gastric cancer
  is_a: [family-cancer]
  kind: history
  background: 0.005
  wordings:
    - family history of stomach cancer

family-gout:
  name: Family history of gout
  kind: history
  background: 0.008
  wordings:
    - family history of hyperuricemia

family-hair-loss:
  name: Family history of baldness
  kind: history
  background: 0.01
  wordings:
    - family history of hair loss

family-hearing-loss:
  name: Family history of hearing loss
  kind: history
  background: 0.005
  wordings:
    - family history of deafness

family-hemophilia:
  name: Family history of hemophilia
  is_a: [family-bleeding]
  kind: history
  background: 0.0005
  wordings:
    - family history of {hemarthrosis|joint bleeding|factor VIII deficiency}
    - maternal {uncle|grandfather} {bleeding|hemophilia}
    - "{mother's|maternal} {brother|cousin} bleeding"
    - "{uncle|brother|grandfather} factor {infusions|injections}"

family-high-cholesterol:
  name: Family history of high cholesterol
  kind: history
  background: 0.01
  wordings:
    - "family history of {hypercholesterolemia|hyperlipidemia}"

family-hypertension:
  name: Family history of hypertension
  kind: history
  background: 0.1
  wordings:
    - family history of high blood pressure

family-immunodeficiency:
  name: Family history of immunodeficiency
  kind: history
  background: 0.0003
  wordings:
    - family history of recurrent infections

family-inflammatory-bowel-disease:
  name: Family history of inflammatory bowel disease
  kind: history
  background: 0.006
  wordings:
    - family history of {Crohn|ulcerative colitis|IBD|colitis}

family-kidney-disease:
  name: Family history of kidney disease
  kind: history
  background: 0.01
  wordings:
    - family history of {renal failure|dialysis|polycystic kidneys|kidney transplant|kidney cysts|kidney problems}

family-kidney-stones:
  name: Family history of kidney stones
  kind: history
  background: 0.008
  wordings:
    - family history of {nephrolithiasis|renal calculi}

family-liver-disease:
  name: Family history of liver disease
  kind: history
  background: 0.008
  wordings:
    - family history of {cirrhosis|liver failure|hemochromatosis|Wilson disease|liver cancer|liver transplant|liver problems}

family-lung-disease:
  name: Family history of emphysema
  kind: history
  background: 0.01
  wordings:
    - family history of {COPD|lung disease|pulmonary fibrosis|antitrypsin deficiency|cystic fibrosis}

family-migraine:
  name: Family history of migraine
  kind: history
  background: 0.015
  wordings:
    - family history of headaches

family-movement-disorder:
  name: Family history of chorea or ataxia
  is_a: [family-neurologic-disease]
  kind: history
  background: 0.001
  wordings:
    - "family history of {Huntington|chorea|ataxia|involuntary movements}"

family-neurologic-disease:
  name: Family history of neurologic disease
  kind: history
  background: 0.01
  wordings:
    - family history of {Parkinson|tremor|multiple sclerosis|ALS|motor neuron disease|movement disorder}

family-neuromuscular-disease:
  name: Family history of muscle or nerve disease
  is_a: [family-neurologic-disease]
  kind: history
  background: 0.001
  wordings:
    - "family history of {muscular dystrophy|neuropathy|high arches|muscle weakness}"

family-osteoporosis:
  name: Family history of osteoporosis
  kind: history
  background: 0.012
  wordings:
    - family history of {broke hip|broken hip|vertebral fracture|kyphosis}
    - family history of {hip fracture|fractures|Paget disease}

family-pancreatic-cancer:
  name: Family history of pancreatic cancer
  is_a: [family-cancer]
  kind: history
  background: 0.005
  wordings:
    - family history of pancreatic {carcinoma|adenocarcinoma}

family-peptic-ulcer:
  name: Family history of peptic ulcer
  kind: history
  background: 0.006
  wordings:
    - family history of {stomach|duodenal|gastric} ulcers

family-prostate-cancer:
  name: Family history of prostate cancer
  is_a: [family-cancer]
  kind: history
  background: 0.015
  wordings:
    - family history of prostate carcinoma

family-psoriasis:
  name: Family history of psoriasis
  kind: history
  background: 0.007
  wordings:
    - family history of psoriatic arthritis

family-psychiatric-illness:
  name: Family history of psychiatric illness
  kind: history
  background: 0.04
  wordings:
    - family history of {depression|anxiety|suicide|bipolar disorder|panic disorder|schizophrenia|mental illness}
    - "family history of {mental illness|nervous breakdown}"

family-sickle-cell:
  name: Family history of sickle cell disease
  kind: history
  background: 0.002
  wordings:
    - family history of sickle cell {trait|anemia}

family-similar-illness:
  name: Family history of similar symptoms
  kind: history
  background: 0.012
  wordings:
    - family history of same thing
    - family history of {similar|same} {episodes|problem|condition|complaints|attacks}

family-skeletal-disorder:
  name: Family history of a skeletal disorder
  kind: history
  background: 0.003
  wordings:
    - family history of scoliosis
    - family history of hip dysplasia
    - family history of bunions
    - family history of dwarfism

family-skin-cancer:
  name: Family history of skin cancer
  is_a: [family-cancer]
  kind: history
  background: 0.004
  wordings:
    - familial melanoma

family-splenectomy:
  name: Family history of splenectomy
  kind: history
  background: 0.001
  wordings:
    - family history of {removal of spleen|enlarged spleen|spleen surgery}
    - family history of {spherocytosis|spleen removed|splenomegaly}

family-spondylitis:
  name: Family history of ankylosing spondylitis
  kind: history
  background: 0.002
  wordings:
    - family history of {spondyloarthritis|back stiffness|uveitis}
    - "family history of {fused|stiff} spine"

family-stroke:
  name: Family history of stroke
  kind: history
  background: 0.04
  wordings:
    - family history of {CVA|cerebrovascular accident|TIA}

family-substance-use:
  name: Family history of addiction
  kind: history
  background: 0.02
  wordings:
    - "family history of {alcoholism|substance abuse}"

family-sudden-death:
  name: Family history of sudden death
  kind: history
  background: 0.006
  wordings:
    - family history of {dropped dead|died playing|died exercising|died running|found dead|died while swimming|sudden collapse}
    - family history of {drowned|died in sleep}
    - family history of {sudden cardiac death|died suddenly|died unexpectedly|cardiac arrest|unexplained death|collapsed and died}

family-thrombosis:
  name: Family history of thrombosis
  kind: history
  background: 0.008
  wordings:
    - family history of {blood clots|DVT|pulmonary embolism|thrombophilia|clotting disorder|factor V Leiden}

family-thyroid-cancer:
  name: Family history of thyroid cancer
  is_a: [family-cancer]
  kind: history
  background: 0.002
  wordings:
    - family history of thyroid carcinoma

family-thyroid-disease:
  name: Family history of thyroid disease
  kind: history
  background: 0.025
  wordings:
    - family history of {hypothyroidism|hyperthyroidism|Graves|Hashimoto|goiter|thyroid problems}

family-tremor:
  name: Shaking hands that run in the family
  is_a: [family-neurologic-disease]
  kind: history
  background: 0.003
  wordings:
    - familial tremor

frailty:
  name: Frailty
  hpo: HP:0033675
  kind: history
  background: 0.015
  wordings:
    - frail
    - deconditioned
    - walking stick

known-adhd:
  name: Known attention deficit disorder
  kind: history
  background: 0.01
  wordings:
    - history of ADHD

known-adrenal-insufficiency:
  name: Known adrenal insufficiency
  kind: history
  background: 0.0005
  wordings:
    - history of Addison disease

known-anemia:
  name: History of anemia
  kind: history
  background: {rate: 0.0399, source: NHANES 2007-2008, n: 5989}  # written as 0.02
  wordings:
    - history of microcytic anemia
    - history of {iron deficiency|low blood count}
    - "{chronic|lifelong|longstanding} anemia"
    - "{diagnosed with|treated for} anemia"

known-antiphospholipid-syndrome:
  name: Known antiphospholipid syndrome
  is_a: [known-thrombophilia]
  kind: history
  background: 0.0005
  wordings:
    - history of antiphospholipid

known-anxiety:
  name: Known anxiety disorder
  kind: history
  background: 0.05
  wordings:
    - anxiety disorder
    - GAD
    - "history of {anxiety|panic disorder}"
    - post-traumatic stress disorder

known-aortic-aneurysm:
  name: Known aortic aneurysm
  kind: history
  background: 0.004
  wordings:
    - history of {aortic aneurysm|AAA|aneurysm repair}

known-asthma:
  name: Known asthma
  hpo: HP:0002099
  kind: history
  background: {rate: 0.141, source: NHANES 2007-2008, n: 5989}  # written as 0.06
  wordings:
    - asthma
    - asthmatic
    - reactive airway disease

known-atopy:
  name: Atopy
  kind: history
  background: 0.07
  wordings:
    - allergic rhinitis
    - atopic dermatitis
    - hay fever
    - "{atopic disease|atopic history}"
    - "{seasonal|environmental|pollen} allergies"

known-atrial-fibrillation:
  name: Known atrial fibrillation
  kind: history
  background: 0.035
  wordings:
    - history of {atrial fibrillation|atrial flutter|AF}
    - "{chronic|paroxysmal|permanent} atrial fibrillation"

known-autism:
  name: Known autism
  kind: history
  background: 0.003
  wordings:
    - history of autism
    - "autistic {child|boy|girl}"

known-autoimmune-disease:
  name: Known autoimmune disease
  hpo: HP:0002960
  kind: history
  background: 0.06
  wordings:
    - autoimmune {disease|disorder|condition}

known-bipolar-or-psychosis:
  name: Known bipolar or psychotic disorder
  kind: history
  background: 0.015
  wordings:
    - bipolar disorder
    - manic depression
    - schizoaffective disorder
    - schizophrenia

known-bleeding-disorder:
  name: Known bleeding disorder
  kind: history
  background: 0.001
  wordings:
    - "history of {hemophilia|von Willebrand}"
    - hemophiliac

known-blood-cancer:
  name: Known leukemia or lymphoma
  is_a: [known-cancer]
  kind: history
  background: 0.0068
  wordings:
    - hematologic malignancy
    - "history of {leukemia|lymphoma|CLL|AML}"
    - "{treated for|diagnosed with} {leukemia|lymphoma|myeloma|CLL|AML}"

known-breast-cancer:
  name: History of breast cancer
  is_a: [known-cancer]
  kind: history
  background: 0.008
  wordings:
    - history of breast carcinoma
    - mastectomy
    - lumpectomy

known-bronchiectasis:
  name: Known bronchiectasis
  kind: history
  background: 0.001
  wordings:
    - history of bronchiectasis

known-cancer:
  name: Known cancer
  kind: history
  background: {rate: 0.0902, source: NHANES 2007-2008, n: 5697}  # written as 0.05
  wordings:
    - history of {cancer|malignancy|carcinoma|melanoma}
    - "{active|metastatic|underlying} {cancer|malignancy}"
    - advanced malignancy
    - "{breast|ovarian|cervical|bladder|endometrial|testicular} {cancer|carcinoma}"
    - "{treated for|diagnosed with} {cancer|carcinoma|adenocarcinoma}"

known-cardiomyopathy:
  name: Known cardiomyopathy
  kind: history
  background: 0.004
  wordings:
    - history of cardiomyopathy

known-celiac-disease:
  name: Known celiac disease
  hpo: HP:0002608
  kind: history
  background: 0.004
  wordings:
    - celiac {disease|sprue}
    - gluten enteropathy

known-cerebral-palsy:
  name: Known cerebral palsy
  kind: history
  background: 0.001
  wordings:
    - history of cerebral palsy

known-cirrhosis:
  name: Known cirrhosis
  hpo: HP:0001394
  is_a: [known-liver-disease]
  kind: history
  background: 0.007
  wordings:
    - cirrhosis
    - cirrhotic patient
    - end-stage liver disease

known-colorectal-cancer:
  name: History of colorectal cancer
  is_a: [known-cancer]
  kind: history
  background: 0.004
  wordings:
    - "history of {colon|rectal} cancer"

known-congenital-heart-disease:
  name: Known congenital heart defect
  is_a: [known-valve-disease]
  kind: history
  background: 0.002
  wordings:
    - "history of {VSD|ASD|tetralogy}"
    - hole in heart
    - Fontan

known-connective-tissue-disorder:
  name: Marfan or Ehlers-Danlos syndrome
  kind: history
  background: 0.001
  wordings:
    - Ehlers-Danlos
    - heritable connective tissue disorder
    - Loeys-Dietz
    - Marfan

known-copd:
  name: Known chronic obstructive pulmonary disease
  hpo: HP:0006510
  kind: history
  background: {rate: 0.0737, source: NHANES 2007-2008, n: 5706}  # written as 0.045
  wordings:
    - chronic bronchitis
    - chronic obstructive {pulmonary|airways} disease
    - COPD
    - history of emphysema

known-coronary-disease:
  name: Known coronary artery disease
  hpo: HP:0001677
  kind: history
  background: {rate: 0.0553, source: NHANES 2007-2008, n: 5706}  # written as 0.1
  wordings:
    - coronary disease
    - coronary stent
    - coronary {artery|heart} disease
    - history of angina
    - IHD
    - ischemic heart disease
    - stable angina
    - history of {PCI|cardiac stent}
    - "{ASHD|ASCVD}"
    - "{atherosclerotic|arteriosclerotic|ischemic} heart disease"

known-crohn-disease:
  name: Known Crohn disease
  is_a: [known-inflammatory-bowel-disease]
  kind: history
  background: 0.004
  wordings:
    - Crohn
    - regional enteritis

known-dementia:
  name: Known dementia
  is_a: [cognitive-decline]
  kind: history
  background: 0.015
  wordings:
    - history of {dementia|Alzheimer}
    - "{advanced|baseline|underlying} dementia"

known-depression:
  name: History of depression
  kind: history
  background: 0.09
  wordings:
    - history of {depressive episode|postpartum depression}
    - major depression
    - major depressive disorder
    - MDD
    - "{treated for|diagnosed with} depression"

known-diabetes:
  name: Known diabetes mellitus
  hpo: HP:0000819
  kind: history
  background: {rate: 0.15, basis: derived}  # written as 0.18
  wordings:
    - diabetes
    - diabetes mellitus
    - diabetic
    - diabetes {miletus|melitus|mullites|millets|mellitis}
    - sugar diabetes

known-diverticulosis:
  name: Known diverticular disease
  kind: history
  background: 0.015
  wordings:
    - history of {diverticulosis|diverticulitis}
    - diverticular disease

known-down-syndrome:
  name: Down syndrome
  kind: history
  background: 0.001

known-eating-disorder:
  name: Eating disorder
  kind: history
  background: 0.003
  wordings:
    - anorexia nervosa
    - binge and purge
    - bulimia

known-eczema:
  name: History of eczema
  is_a: [known-atopy]
  kind: history
  background: 0.015
  wordings:
    - history of atopic dermatitis

known-endocrine-neoplasia:
  name: Multiple endocrine neoplasia
  kind: history
  background: 0.0005
  wordings:
    - medullary thyroid {cancer|carcinoma}
    - MEN1
    - MEN2
    - MEN2A
    - MEN2B
    - "history of {primary hyperparathyroidism|parathyroid adenoma}"

known-endometriosis:
  name: Known endometriosis
  kind: history
  background: 0.003
  wordings:
    - history of endometriosis

known-epilepsy:
  name: Known epilepsy
  kind: history
  background: 0.01
  wordings:
    - epilepsy
    - epileptic
    - seizure disorder

known-fibroids:
  name: Known uterine fibroids
  kind: history
  background: 0.004
  wordings:
    - history of fibroids

known-fibromyalgia:
  name: Known fibromyalgia
  kind: history
  background: 0.008
  wordings:
    - history of fibromyalgia

known-food-allergy:
  name: Known food or sting allergy
  is_a: [known-atopy]
  kind: history
  background: 0.01
  wordings:
    - "{peanut|nut|shellfish|egg|bee} allergy"
    - carries EpiPen
    - previous anaphylaxis

known-gallstones:
  name: History of gallstones
  kind: history
  background: 0.02
  wordings:
    - history of {cholelithiasis|biliary colic|cholecystitis}
    - known {gallstones|cholelithiasis}
    - "waiting list gallbladder {operation|surgery}"
    - "{told|scan showed} stones in gallbladder previously"

known-glaucoma:
  name: Known glaucoma
  kind: history
  background: 0.008
  wordings:
    - history of glaucoma

known-gout:
  name: History of gout
  hpo: HP:0001997
  kind: history
  background: {rate: 0.0387, source: NHANES 2007-2008, n: 5699}  # written as 0.02
  wordings:
    - gout
    - gouty attacks

known-gynecologic-cancer:
  name: History of gynecologic cancer
  is_a: [known-cancer]
  kind: history
  background: 0.003
  wordings:
    - "history of {ovarian|cervical|endometrial} cancer"

known-hashimoto:
  name: Known Hashimoto thyroiditis
  hpo: HP:0000872
  is_a: [known-autoimmune-disease]
  kind: history
  background: 0.012
  wordings:
    - autoimmune thyroid disease
    - Hashimoto
    - "{autoimmune|chronic lymphocytic} thyroiditis"

known-head-neck-cancer:
  name: History of head and neck cancer
  is_a: [known-cancer]
  kind: history
  background: 0.001
  wordings:
    - "history of {laryngeal|oral|nasopharyngeal} {cancer|carcinoma}"

known-heart-failure:
  name: Known heart failure
  hpo: HP:0001635
  kind: history
  background: {rate: 0.0238, source: NHANES 2007-2008, n: 5682}  # written as 0.035
  wordings:
    - CHF
    - HFpEF
    - HFrEF
    - history of heart failure
    - ischemic cardiomyopathy
    - "{congestive|chronic|systolic|diastolic} heart failure"
    - "history of {systolic|diastolic} dysfunction"
    - "{HFrEF|HFpEF}"

known-hemochromatosis:
  name: Known hemochromatosis
  kind: history
  background: 0.001
  wordings:
    - hemochromatosis
    - hereditary hemochromatosis
    - history of hemochromatosis

known-hemorrhoids:
  name: Known hemorrhoids
  kind: history
  background: 0.008
  wordings:
    - history of hemorrhoids

known-hernia:
  name: Known hernia
  kind: history
  background: 0.004
  wordings:
    - "history of {inguinal|umbilical|ventral} hernia"

known-hiv:
  name: Known HIV infection
  is_a: [known-immunocompromise]
  kind: history
  background: 0.007
  wordings:
    - acquired immunodeficiency syndrome
    - AIDS
    - history of HIV
    - HIV {infection|disease}
    - HIV-positive {man|woman|patient}
    - human immunodeficiency virus infection
    - living with HIV

known-hpv:
  name: History of papillomavirus infection
  is_a: [prior-sexually-transmitted-infection]
  kind: history
  background: 0.003
  wordings:
    - history of HPV
    - history of cervical dysplasia
    - history of genital warts

known-hyperlipidemia:
  name: Known hyperlipidemia
  hpo: HP:0003077
  kind: history
  background: {rate: 0.426, source: NHANES 2007-2008, n: 4029}  # written as 0.25
  wordings:
    - dyslipidemia
    - history of high cholesterol
    - HLD
    - hypercholesterolemia
    - hyperlipidemia
    - hyperlipoproteinemia
    - history of elevated triglycerides

known-hypertension:
  name: Known hypertension
  hpo: HP:0000822
  kind: history
  background: {rate: 0.296, source: NHANES 2007-2008, n: 5990}  # written as 0.35
  wordings:
    - "{poorly controlled|uncontrolled} blood pressure"
    - history of high blood pressure
    - HTN
    - hypertension
    - "{essential|chronic|longstanding} hypertension"
    - "{medication|tablets|pills} for high blood pressure"
    - HBP

known-hyperthyroidism:
  name: Known hyperthyroidism
  hpo: HP:0000836
  kind: history
  background: 0.007
  wordings:
    - Graves disease
    - history of {hyperthyroidism|thyrotoxicosis|overactive thyroid}
    - overactive thyroid

known-hypothyroidism:
  name: Known hypothyroidism
  hpo: HP:0000821
  kind: history
  background: 0.05
  wordings:
    - history of {hypothyroidism|underactive thyroid}
    - hypothyroidism
    - underactive thyroid

known-immunocompromise:
  name: Immunocompromised state
  kind: history
  background: 0.025
  wordings:
    - IgA deficiency
    - immunocompromised
    - immunosuppressed
    - "{primary|variable|combined|congenital|known|underlying} immunodeficiency"

known-inflammatory-bowel-disease:
  name: Known inflammatory bowel disease
  kind: history
  background: 0.008
  wordings:
    - IBD
    - inflammatory bowel disease

known-interstitial-lung-disease:
  name: Known interstitial lung disease
  kind: history
  background: 0.002
  wordings:
    - history of pulmonary fibrosis

known-irritable-bowel:
  name: Known irritable bowel syndrome
  kind: history
  background: 0.02
  wordings:
    - IBS
    - irritable bowel
    - spastic colon

known-kidney-disease:
  name: Known chronic kidney disease
  hpo: HP:0012622
  kind: history
  background: {rate: 0.0234, source: NHANES 2007-2008, n: 5698}  # written as 0.035
  wordings:
    - chronic kidney {disease|failure|insufficiency}
    - CKD
    - history of renal insufficiency
    - "{CRI|CRF}"
    - chronic kidney failure
    - history of nephropathy
    - history of renal failure

known-kidney-or-bladder-cancer:
  name: History of kidney or bladder cancer
  is_a: [known-cancer]
  kind: history
  background: 0.002
  wordings:
    - "history of {renal cell carcinoma|bladder cancer}"

known-liver-disease:
  name: Known chronic liver disease
  kind: history
  background: {rate: 0.0325, source: NHANES 2007-2008, n: 5698}  # written as 0.02
  wordings:
    - chronic liver disease
    - history of {liver disease|hepatitis}

known-lung-cancer:
  name: Known lung cancer
  is_a: [known-cancer]
  kind: history
  background: 0.005
  wordings:
    - history of lung {cancer|carcinoma}
    - "{diagnosed with|treated for|metastatic} lung {cancer|carcinoma}"

known-lupus:
  name: Known systemic lupus erythematosus
  is_a: [known-autoimmune-disease]
  kind: history
  background: 0.004
  wordings:
    - history of lupus
    - lupus erythematosus
    - SLE
    - systemic lupus

known-melanoma:
  name: Previously excised melanoma
  is_a: [known-cancer, known-skin-cancer]
  kind: history
  background: 0.002
  wordings:
    - melanoma excised

known-metastatic-cancer:
  name: Known metastatic cancer
  is_a: [known-cancer]
  kind: history
  background: 0.004
  wordings:
    - "stage IV {cancer|carcinoma}"
    - history of metastatic
    - advanced cancer

known-migraine:
  name: History of migraine
  hpo: HP:0002076
  kind: history
  background: 0.045
  wordings:
    - migraines
    - migraineur

known-myeloid-disorder:
  name: Known myeloproliferative or myelodysplastic disorder
  kind: history
  background: 0.001
  wordings:
    - essential thrombocythemia
    - history of {myelodysplastic syndrome|MDS|myelofibrosis}
    - myeloproliferative {disorder|neoplasm}
    - paroxysmal nocturnal hemoglobinuria
    - polycythemia vera

known-myeloma:
  name: Known myeloma or gammopathy
  is_a: [known-blood-cancer]
  kind: history
  background: 0.001
  wordings:
    - history of MGUS
    - history of myeloma

known-nephrotic-syndrome:
  name: Known nephrotic syndrome
  kind: history
  background: 0.001
  wordings:
    - history of {nephrotic syndrome|glomerulonephritis}

known-neurocutaneous-syndrome:
  name: Neurofibromatosis or von Hippel-Lindau disease
  kind: history
  background: 0.0005
  wordings:
    - hemangioblastoma
    - neurofibromatosis
    - NF1
    - tuberous sclerosis
    - VHL
    - von Hippel-Lindau

known-neuromuscular-disease:
  name: Known neuromuscular disease
  kind: history
  background: 0.001
  wordings:
    - "history of {myasthenia gravis|muscular dystrophy|polio}"
    - history of amyotrophic lateral sclerosis

known-neuropathy:
  name: Known peripheral neuropathy
  kind: history
  background: 0.01
  wordings:
    - history of neuropathy
    - known diabetic neuropathy

known-osteoarthritis:
  name: Known osteoarthritis
  hpo: HP:0002758
  kind: history
  background: 0.08
  wordings:
    - degenerative joint disease
    - DJD
    - osteoarthritis
    - "{OA|wear and tear arthritis}"
    - degenerative arthritis
    - "history of arthritis {knees|hips}"

known-osteoporosis:
  name: Known osteoporosis
  kind: history
  background: {rate: 0.0563, source: NHANES 2007-2008, n: 5683}  # written as 0.025
  wordings:
    - history of {osteoporosis|osteopenia}

known-parkinson-disease:
  name: Known Parkinson disease
  kind: history
  background: 0.004
  wordings:
    - history of Parkinson

known-peripheral-arterial-disease:
  name: Known peripheral arterial disease
  kind: history
  background: 0.02
  wordings:
    - PAD
    - peripheral arterial occlusive disease
    - peripheral {arterial|vascular} disease
    - PVD
    - leg artery disease
    - "{blocked|clogged|narrowed} leg arteries"
    - "{iliac|leg|femoral} stent"

known-personality-disorder:
  name: Known personality disorder
  kind: history
  background: 0.003
  wordings:
    - "history of {borderline|antisocial} personality"

known-pituitary-disease:
  name: History of pituitary disease or surgery
  kind: history
  background: 0.001
  wordings:
    - craniopharyngioma
    - history of {pituitary adenoma|prolactinoma}
    - hypophysectomy
    - Sheehan syndrome
    - "{transsphenoidal|pituitary} {surgery|resection}"

known-polycystic-kidneys:
  name: Known polycystic kidney disease
  kind: history
  background: 0.001
  wordings:
    - ADPKD
    - history of polycystic kidney disease

known-polycystic-ovaries:
  name: Known polycystic ovary syndrome
  kind: history
  background: 0.004
  wordings:
    - history of PCOS

known-polymyalgia:
  name: Known polymyalgia rheumatica
  kind: history
  background: 0.002
  wordings:
    - PMR
    - polymyalgia rheumatica

known-prediabetes:
  name: Prediabetes or earlier gestational diabetes
  kind: history
  background: 0.03
  wordings:
    - borderline diabetes
    - gestational diabetes
    - glucose intolerance
    - impaired {fasting glucose|glucose tolerance}
    - insulin resistance
    - macrosomic {baby|infant}
    - metabolic syndrome
    - prediabetes

known-prostate-cancer:
  name: History of prostate cancer
  is_a: [known-cancer]
  kind: history
  background: 0.006
  wordings:
    - prostatectomy

known-prostatic-hyperplasia:
  name: Known prostatic hyperplasia
  hpo: HP:0008711
  kind: history
  sex: male
  background: 0.04
  wordings:
    - benign prostatic {hyperplasia|hypertrophy}
    - BPH
    - history of enlarged prostate

known-psoriasis:
  name: Known psoriasis
  kind: history
  background: 0.012
  wordings:
    - psoriasis

known-ptsd:
  name: Known post-traumatic stress disorder
  is_a: [known-anxiety]
  kind: history
  background: 0.006
  wordings:
    - history of PTSD

known-reflux:
  name: Known gastroesophageal reflux
  kind: history
  background: 0.08
  wordings:
    - gastroesophageal reflux
    - GERD
    - GORD
    - history of acid reflux
    - reflux disease

known-rheumatoid-arthritis:
  name: Known rheumatoid arthritis
  hpo: HP:0001370
  is_a: [known-autoimmune-disease]
  kind: history
  background: 0.012
  wordings:
    - rheumatoid arthritis
    - history of RA

known-sarcoidosis:
  name: Known sarcoidosis
  kind: history
  background: 0.002
  wordings:
    - history of sarcoidosis

known-sclerosing-cholangitis:
  name: Known sclerosing cholangitis
  is_a: [known-liver-disease]
  kind: history
  background: 0.0002
  wordings:
    - "history of {PSC|primary sclerosing cholangitis}"

known-sickle-cell:
  name: Known sickle cell disease
  kind: history
  background: 0.002
  wordings:
    - sickle cell {disease|anemia|trait}

known-sjogren-or-scleroderma:
  name: Known Sjogren syndrome or scleroderma
  is_a: [known-autoimmune-disease]
  kind: history
  background: 0.002
  wordings:
    - history of {Sjogren|scleroderma|systemic sclerosis}
    - Sjogren syndrome

known-skin-cancer:
  name: History of skin cancer
  kind: history
  background: 0.008
  wordings:
    - "history of {basal cell carcinoma|actinic keratoses}"
    - "{basal|squamous} cell {removed|excised} {skin|nose|face|ear}"

known-sleep-apnea:
  name: Known sleep apnea
  kind: history
  background: 0.025
  wordings:
    - CPAP
    - obstructive sleep apnea
    - OSA
    - "{diagnosed|diagnosis} sleep apnea"

known-spinal-cord-injury:
  name: Known spinal cord injury
  kind: history
  background: 0.001
  wordings:
    - history of spina bifida

known-spine-degeneration:
  name: Known degenerative spine disease
  kind: history
  background: 0.015
  wordings:
    - "history of {degenerative disc disease|herniated disc|spinal stenosis}"
    - chronic back problems
    - "history of {lumbar|cervical} {stenosis|spondylosis|disc disease}"
    - DDD lumbar

known-spondylitis:
  name: Known ankylosing spondylitis
  kind: history
  background: 0.002
  wordings:
    - history of {ankylosing spondylitis|spondyloarthritis}

known-thalassemia:
  name: Known thalassemia or chronic hemolysis
  is_a: [known-anemia]
  kind: history
  background: 0.001
  wordings:
    - history of thalassemia
    - history of spherocytosis
    - history of hemolytic anemia

known-thrombophilia:
  name: Known thrombophilia
  kind: history
  background: 0.003
  wordings:
    - factor V Leiden
    - hypercoagulable {state|disorder}
    - protein {C|S} deficiency
    - prothrombin gene mutation
    - thrombophilia

known-turner-syndrome:
  name: Turner syndrome
  kind: history
  sex: female
  background: 0.0005
  wordings:
    - gonadal dysgenesis

known-type-1-diabetes:
  name: Known type 1 diabetes
  hpo: HP:0100651
  is_a: [known-diabetes]
  kind: history
  background: 0.01
  wordings:
    - T1D
    - type {1|I} {diabetes|diabetes mellitus}
    - "{juvenile|insulin-dependent} diabetes"

known-type-2-diabetes:
  name: Known type 2 diabetes
  hpo: HP:0005978
  is_a: [known-diabetes]
  kind: history
  background: 0.15
  wordings:
    - T2D
    - type {2|II} {diabetes|diabetes mellitus}
    - "{adult-onset|non-insulin-dependent} diabetes"
    - adult-onset diabetes
    - AODM

known-ulcerative-colitis:
  name: Known ulcerative colitis
  hpo: HP:0100279
  is_a: [known-inflammatory-bowel-disease]
  kind: history
  background: 0.004
  wordings:
    - UC
    - ulcerative colitis
    - ulcerative {proctitis|pancolitis}

known-upper-gi-cancer:
  name: History of upper digestive cancer
  is_a: [known-cancer]
  kind: history
  background: 0.002
  wordings:
    - "history of {gastric|pancreatic|esophageal} cancer"

known-valve-disease:
  name: Known valvular or congenital heart disease
  kind: history
  background: 0.012
  wordings:
    - congenital heart {disease|defect}
    - floppy {heart|mitral} valve
    - history of {heart murmur|valve disease|mitral valve prolapse|aortic stenosis|mitral stenosis|mitral regurgitation|endocarditis}
    - known heart valve disease
    - valvular heart disease
    - ventricular septal defect
    - "history of {aortic|mitral} {stenosis|regurgitation|insufficiency}"
    - told of a murmur
    - murmur known since
    - "{leaky|leaking|narrowed} heart valve"

known-vasculitis:
  name: Known vasculitis
  is_a: [known-autoimmune-disease]
  kind: history
  background: 0.0005
  wordings:
    - "history of {vasculitis|Behcet|giant cell arteritis}"

known-venous-insufficiency:
  name: Chronic venous insufficiency or lymphedema
  kind: history
  background: 0.015
  wordings:
    - lymphedema
    - stasis dermatitis
    - venous {insufficiency|stasis}

known-viral-hepatitis:
  name: Known hepatitis B or C
  is_a: [known-liver-disease]
  kind: history
  background: 0.012
  wordings:
    - "{chronic|history of|untreated} {hepatitis B|hepatitis C|HBV|HCV|viral hepatitis}"
    - "{hepatitis B|hepatitis C|HBV|HCV} {infection|carrier}"

neonatal-jaundice:
  name: History of neonatal jaundice
  hpo: HP:0003265
  kind: history
  background: 0.002
  wordings:
    - history of phototherapy
    - "jaundice {as a newborn|in infancy}"
    - light therapy newborn
    - neonatal {jaundice|hyperbilirubinemia}
    - "{phototherapy|exchange transfusion} {newborn|birth|neonate|infant}"
    - "light treatment {newborn|baby}"
    - bili lights

nitrous-oxide-or-tapeworm:
  name: Nitrous oxide use or fish tapeworm
  kind: history
  background: 0.0005
  wordings:
    - Diphyllobothrium
    - fish tapeworm
    - laughing gas
    - nitrous oxide
    - whippets

opportunistic-infection:
  name: Opportunistic infection
  hpo: HP:0031690
  kind: history
  background: 0.0005
  wordings:
    - CMV retinitis
    - cryptococcal meningitis
    - PCP pneumonia
    - PJP
    - Pneumocystis
    - toxoplasmosis
    - "{esophageal candidiasis|candida esophagitis}"

pelvic-radiation:
  name: Previous radiation to the pelvis
  is_a: [radiation-therapy]
  kind: history
  background: 0.001
  wordings:
    - "{pelvic|prostate} {radiation|radiotherapy}"
    - brachytherapy

prior-aortic-graft:
  name: Previous aortic or vascular graft
  kind: history
  background: 0.001
  wordings:
    - "aortic {graft|stent graft|endograft}"
    - EVAR
    - "{femoral|aortobifemoral} bypass"

prior-brain-injury:
  name: Earlier brain injury or infection
  kind: history
  background: 0.004
  wordings:
    - "{remote|childhood} head {injury|trauma}"
    - history of encephalitis

prior-chickenpox:
  name: History of chickenpox
  kind: history
  background: 0.02
  wordings:
    - chicken pox
    - chickenpox
    - history of varicella
    - varicella as a child

prior-cold-sores:
  name: History of cold sores
  kind: history
  background: 0.01
  wordings:
    - "history of {herpes|HSV}"
    - recurrent fever blisters

prior-colon-polyps:
  name: History of colon polyps
  kind: history
  background: 0.015
  wordings:
    - polyps removed colonoscopy
    - familial adenomatous polyposis
    - history of {adenomatous polyps|adenoma|polypectomy}
    - Lynch syndrome

prior-coronary-stent:
  name: Earlier stenting of the heart
  is_a: [known-coronary-disease]
  kind: history
  background: 0.015
  wordings:
    - "{drug-eluting|cardiac} stent"
    - "stent {LAD|RCA|circumflex}"
    - "{history of|status post|prior|previous} {coronary angioplasty|PTCA}"
    - heart stents
    - stents put in heart

prior-endocarditis:
  name: Earlier episode of infective endocarditis
  kind: history
  background: 0.0005
  wordings:
    - previously treated endocarditis

prior-febrile-seizures:
  name: Febrile seizures in childhood
  kind: history
  background: 0.002
  wordings:
    - "history of febrile {seizures|convulsions}"

prior-joint-injury:
  name: Earlier injury of the same joint
  kind: history
  background: 0.01
  wordings:
    - "{previous|prior|recurrent} {sprains|dislocations}"
    - "{old|previous} {knee|ankle|shoulder|elbow} injury"

prior-kidney-stones:
  name: History of kidney stones
  kind: history
  background: {rate: 0.0898, source: NHANES 2007-2008, n: 5681}  # written as 0.015
  wordings:
    - history of {lithotripsy|calcium stones|calcium oxalate stones}
    - history of {nephrolithiasis|renal calculi|urolithiasis|renal colic}
    - "{episodes of|treated for} {kidney stones|nephrolithiasis}"
    - "{recurrent|previous|prior} {kidney stones|nephrolithiasis|renal calculi}"
    - "history of {ureteral|renal|urinary} {stone|calculus}"

prior-kidney-transplant:
  name: Kidney transplant recipient
  is_a: [prior-transplant]
  kind: history
  background: 0.001
  wordings:
    - "renal {allograft|transplant recipient}"

prior-lung-surgery:
  name: Previous lung or esophageal surgery
  kind: history
  background: 0.001
  wordings:
    - "{pneumonectomy|thoracotomy|esophagectomy}"
    - "lung {resection|lobectomy}"

prior-myocardial-infarction:
  name: History of myocardial infarction
  is_a: [known-coronary-disease]
  kind: history
  background: {rate: 0.033, source: NHANES 2007-2008, n: 5697}  # written as 0.03
  wordings:
    - history of ST-elevation myocardial infarction
    - history of {heart attack|MI|STEMI|NSTEMI}
    - "{prior|previous|old|recent} {myocardial infarction|heart attack|MI}"

prior-neck-surgery:
  name: Previous neck surgery
  kind: history
  background: 0.003
  wordings:
    - parathyroidectomy
    - neck dissection
    - carotid endarterectomy
    - "anterior neck {scar|incision}"

prior-neurosurgery:
  name: Previous brain surgery
  kind: history
  background: 0.002
  wordings:
    - craniotomy
    - "{underwent|previous|prior} neurosurgery"

prior-node-dissection:
  name: Previous lymph node dissection
  kind: history
  background: 0.002
  wordings:
    - "{armpit|groin} {glands|nodes} removed"
    - "{axillary|inguinal} {dissection|clearance}"
    - lymphadenectomy

prior-pancreatitis:
  name: History of pancreatitis
  kind: history
  background: 0.005
  wordings:
    - "{episodes|bouts|attacks} of pancreatitis"
    - "{hospitalized|admitted|treated|admissions|hospitalizations} for pancreatitis"
    - "{recurrent|chronic|previous|prior|recent} pancreatitis"

prior-pelvic-surgery:
  name: Previous pelvic surgery
  is_a: [prior-abdominal-surgery]
  kind: history
  background: 0.01
  wordings:
    - gynecologic surgery
    - pelvic surgery
    - "bladder {surgery|suspension|sling|tack}"

prior-peptic-ulcer:
  name: History of peptic ulcer
  kind: history
  background: 0.015
  wordings:
    - history of gastritis
    - history of {duodenal|gastric|stomach} ulcer
    - peptic ulcer disease
    - PUD
    - treated for {stomach|duodenal|peptic} ulcer

prior-pericarditis:
  name: History of pericarditis
  kind: history
  background: 0.002
  wordings:
    - "{recurrent|previous|prior} pericarditis"

prior-pneumothorax:
  name: History of pneumothorax
  kind: history
  background: 0.0005
  wordings:
    - previous collapsed lung

prior-psychiatric-admission:
  name: Previous psychiatric admission
  kind: history
  background: 0.005
  wordings:
    - "psychiatric {hospitalization|hospitalizations}"
    - inpatient psychiatric

prior-rheumatic-fever:
  name: History of rheumatic fever
  kind: history
  background: 0.003
  wordings:
    - childhood rheumatic fever
    - monthly penicillin injections
    - rheumatic fever as a child
    - rheumatic heart disease
    - "{childhood|as child} {illness|episode} fever {swollen joints|joint pain|arthritis}"
    - "{frequent|recurrent|untreated|repeated} {throat infections|sore throats|strep throat|tonsillitis} {childhood|as child}"

prior-sexually-transmitted-infection:
  name: History of sexually transmitted infection
  kind: history
  background: 0.015
  wordings:
    - "history of {chlamydial infection|urethral discharge|penile discharge|cervicitis}"
    - "{treated for|previous|prior} {chlamydial infection|urethral discharge|penile discharge|genital warts|cervicitis}"
    - "{history of|treated for|previous|prior} {chlamydia|gonorrhea|syphilis|genital herpes|urethritis|STI|STD|sexually transmitted disease|trichomoniasis}"
    - "history of {STDs|STIs}"

prior-shingles:
  name: History of shingles
  kind: history
  background: 0.004
  wordings:
    - history of {herpes zoster|zoster}
    - recurrent {shingles|zoster}

prior-spine-surgery:
  name: Previous spine surgery
  kind: history
  background: 0.006
  wordings:
    - laminectomy
    - discectomy
    - "{spinal|lumbar|cervical} fusion"
    - "{back|lumbar|spinal} surgery"
    - "{discectomy|diskectomy|microdiscectomy|ACDF|kyphoplasty}"

prior-splenectomy:
  name: Splenectomy
  kind: history
  background: 0.003
  wordings:
    - asplenia
    - asplenic
    - hyposplenism
    - spleen removed
    - spleen {out|taken out}

prior-stem-cell-transplant:
  name: Recipient of stem cells
  is_a: [prior-transplant]
  kind: history
  background: 0.0005
  wordings:
    - "{bone marrow|hematopoietic|allogeneic} {transplant|transplantation}"
    - HSCT

prior-stroke:
  name: History of stroke or transient ischemic attack
  kind: history
  background: {rate: 0.0317, source: NHANES 2007-2008, n: 5689}  # written as 0.03
  wordings:
    - cerebrovascular disease
    - history of {stroke|CVA|TIA|transient ischemic attack|cerebrovascular accident|mini-stroke}
    - "{prior|previous} {stroke|TIA|CVA}"
    - known case {right|left} sided hemiplegia
    - old {stroke|CVA|hemiplegia}
    - "{old|remote} {CVA|stroke}"
    - mini strokes

prior-thyroid-ablation:
  name: History of thyroidectomy or radioiodine
  kind: history
  background: 0.005
  wordings:
    - history of {neck surgery|neck dissection}
    - surgery for goiter
    - thyroid {surgery|ablation}
    - thyroidectomy
    - "{radioiodine|radioactive iodine} {ablation|therapy|treatment}"
    - "{removal|resection} thyroid"
    - "{thyroidectomy|neck surgery} scar"

prior-tonsillectomy:
  name: Previous tonsillectomy
  kind: history
  background: 0.02
  wordings:
    - tonsils removed
    - adenoidectomy
    - "tonsils {out|removed}"
    - adenotonsillectomy

prior-transplant:
  name: Organ transplant
  is_a: [known-immunocompromise]
  kind: history
  background: 0.004
  wordings:
    - allograft
    - transplant recipient
    - "{kidney|liver|heart|lung|marrow|stem cell} transplant"

prior-tuberculosis:
  name: History of tuberculosis
  kind: history
  background: 0.005
  wordings:
    - history of TB
    - "{treated for|previous|prior|latent} {tuberculosis|TB}"

prior-venous-thromboembolism:
  name: History of venous thromboembolism
  kind: history
  background: 0.012
  wordings:
    - history of clot {leg|lung}
    - history of {deep vein thrombosis|pulmonary embolism|blood clots|VTE|thrombosis}
    - "{prior|previous} {DVT|pulmonary embolism|blood clots}"
    - recurrent pulmonary embolism
    - history of PE

recent-covid:
  name: Recent COVID-19
  is_a: [recent-viral-illness]
  kind: history
  background: 0.005
  wordings:
    - "{after|following|recovered} {COVID|SARS-CoV-2 infection}"
    - post-COVID
    - ever since COVID
    - "{had|caught} COVID {weeks|months} ago"
    - after coronavirus infection

recent-diarrheal-illness:
  name: Recent diarrheal illness
  is_a: [recent-infection]
  kind: history
  background: 0.008
  wordings:
    - diarrhea weeks ago
    - diarrhea {subsided|last week|last month}
    - history of diarrheal illness
    - history of episode of {diarrhea|bloody diarrhea|watery diarrhea}
    - recovered from diarrhea
    - "{bout|episode} of {diarrhea|gastroenteritis} {ago|resolved|earlier}"
    - "{history of|recent|preceding|recovered from} {gastroenteritis|food poisoning|stomach flu|stomach bug|dysentery|gastrointestinal illness|gastrointestinal infection}"
    - "{preceding|resolved|self-limited} diarrhea"
    - "{diarrhea|gastroenteritis|stomach bug} weeks {ago|earlier|before}"

recent-fracture:
  name: Recent fracture or cast
  kind: history
  background: 0.003
  wordings:
    - "{after|following} cast removal"
    - following fracture
    - "recently broke {wrist|leg|arm}"

recent-hypotension:
  name: History of hypotension or shock
  kind: history
  background: 0.004
  wordings:
    - blood pressure {fell|dropped} during {operation|surgery}
    - history of {septic shock|sepsis|hemorrhagic shock}
    - hypotensive episode
    - massive {hemorrhage|transfusion}
    - severe blood loss
    - "{massive|significant|major} blood loss"
    - "{prolonged|intraoperative|perioperative} hypotension"

recent-infection:
  name: Recent infection
  kind: history
  background: 0.08
  wordings:
    - recent febrile illness
    - recovered from {infection|illness}
    - "{preceding|antecedent|intercurrent} {infection|illness}"

recent-myocardial-infarction:
  name: Myocardial infarction in the last weeks
  is_a: [prior-myocardial-infarction]
  kind: history
  background: 0.001
  wordings:
    - "{days|weeks} after {myocardial infarction|heart attack|STEMI}"

recent-pneumonia:
  name: Recent pneumonia
  is_a: [recent-infection]
  kind: history
  background: 0.01
  wordings:
    - history of pneumonia
    - "{treated|hospitalized} for pneumonia"

recent-respiratory-infection:
  name: Recent upper respiratory infection
  is_a: [recent-infection]
  kind: history
  background: 0.04
  wordings:
    - "had cold {last week|weeks ago}"
    - began as cold
    - had a cold ago
    - history of {runny nose|rhinorrhea|nasal congestion|cold symptoms}
    - recent cold
    - viral prodrome
    - "{bad|mild|chest} cold ago"
    - "{caught|contracted} a cold"
    - "{history of|recent|recovered from|following|after} {upper respiratory infection|respiratory tract infection|upper respiratory illness|URI|URTI|viral illness|viral infection|common cold|head cold|flu|flu-like illness}"
    - "preceding {upper respiratory infection|respiratory tract infection|upper respiratory illness|URI|URTI|viral infection|common cold|head cold|flu|flu-like illness}"
    - "{history of|recent|recovered from} {coryza|influenza|respiratory illness|respiratory infection|upper respiratory symptoms}"
    - "{runny nose|cold symptoms|viral illness|flu-like symptoms} weeks {ago|earlier|prior}"
    - "{had|after|following} {URTI|respiratory infection|common cold}"

recent-skin-infection:
  name: Recent skin infection
  is_a: [recent-infection]
  kind: history
  background: 0.004
  wordings:
    - history of {impetigo|skin infection|cellulitis|pyoderma|skin sores|boils}
    - honey-crusted {lesions|sores}
    - impetigo
    - infected {insect bites|scabies|sores|eczema}
    - "{crusted|honey-colored|weeping} {sores|lesions|rash} weeks ago"
    - honey-colored crusts

recent-sore-throat:
  name: Recent sore throat
  is_a: [recent-infection]
  kind: history
  background: 0.01
  wordings:
    - "{history of|recent|preceding|untreated} {pharyngitis|strep throat|tonsillitis|throat infection|streptococcal infection|scarlet fever}"
    - "{history of|preceding} sore throat"
    - "{throat infection|tonsillitis|strep throat} {weeks|week} {ago|earlier|before}"
    - "bad throat {two|three} weeks {ago|earlier|before}"

recent-viral-illness:
  name: Antecedent viral infection
  is_a: [recent-infection]
  kind: history
  background: 0.015
  wordings:
    - preceding febrile illness
    - antecedent viral illness
    - antecedent febrile illness
    - "recently had {virus|chickenpox}"
    - preceding viral illness

recurrent-candidiasis:
  name: Recurrent yeast infections
  is_a: [recurrent-infections]
  kind: history
  background: 0.003
  wordings:
    - frequent yeast infections
    - "{recurrent|frequent|repeated} {candidiasis|fungal infections|candidal infections|balanitis|vaginitis}"

recurrent-infections:
  name: Recurrent infections
  hpo: HP:0002719
  kind: history
  background: 0.008
  wordings:
    - frequently gets ill
    - prone to infections
    - recurrent bacterial infections
    - "{3|4|5|6} infections in past"
    - "{frequently|often|always} sick"
    - "{frequent|repeated} infections"
    - "{multiple|several|numerous|many|recurring} infections"
    - "{repeated|multiple|several} {bouts|episodes} infection"
    - "{immunity|immune system} {weakened|weak}"
    - "{keeps|always} getting {sick|infections}"
    - frequent URTIs
    - one infection after another
    - "catches every {bug|infection}"

symptoms-since-childhood:
  name: Symptoms since childhood
  kind: history
  background: 0.015
  wordings:
    - as long as {he|she} can remember
    - lifelong {history|symptoms|problem}
    - since {childhood|infancy|birth|adolescence}
    - since {he|she} was {child|young|little}
    - since {menarche|teens|teenage years}
