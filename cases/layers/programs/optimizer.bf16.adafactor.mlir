// input parameter: normal 0 0.3
// input gradient: normal 0 0.1
// input rows: uniform 0.001 0.02
// input columns: uniform 0.001 0.02
// input step: in-turn 1 40
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13x20xbf16>, %arg1: tensor<13x20xbf16>, %arg2: tensor<13xf32>, %arg3: tensor<20xf32>, %arg4: tensor<i32>) -> (tensor<13x20xbf16> {jax.result_info = "result[0]"}, tensor<13xf32> {jax.result_info = "result[1]"}, tensor<20xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convert %arg1 : (tensor<13x20xbf16>) -> tensor<13x20xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<13x20xf32>
    %cst = stablehlo.constant dense<1.000000e-30> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %3 = stablehlo.add %1, %2 : tensor<13x20xf32>
    %4 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %cst_0 = stablehlo.constant dense<-8.000000e-01> : tensor<f32>
    %5 = stablehlo.power %4, %cst_0 : tensor<f32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %6 = stablehlo.subtract %cst_1, %5 : tensor<f32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%3 init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<13x20xf32>, tensor<f32>) -> tensor<13xf32>
    %cst_3 = stablehlo.constant dense<2.000000e+01> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %9 = stablehlo.divide %7, %8 : tensor<13xf32>
    %10 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %11 = stablehlo.multiply %10, %arg2 : tensor<13xf32>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %12 = stablehlo.subtract %cst_4, %6 : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %14 = stablehlo.multiply %13, %9 : tensor<13xf32>
    %15 = stablehlo.add %11, %14 : tensor<13xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.reduce(%3 init: %cst_5) applies stablehlo.add across dimensions = [0] : (tensor<13x20xf32>, tensor<f32>) -> tensor<20xf32>
    %cst_6 = stablehlo.constant dense<1.300000e+01> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<20xf32>
    %18 = stablehlo.divide %16, %17 : tensor<20xf32>
    %19 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<f32>) -> tensor<20xf32>
    %20 = stablehlo.multiply %19, %arg3 : tensor<20xf32>
    %cst_7 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %21 = stablehlo.subtract %cst_7, %6 : tensor<f32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [] : (tensor<f32>) -> tensor<20xf32>
    %23 = stablehlo.multiply %22, %18 : tensor<20xf32>
    %24 = stablehlo.add %20, %23 : tensor<20xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %25 = stablehlo.reduce(%15 init: %cst_8) applies stablehlo.add across dimensions = [0] : (tensor<13xf32>, tensor<f32>) -> tensor<f32>
    %cst_9 = stablehlo.constant dense<1.300000e+01> : tensor<f32>
    %26 = stablehlo.divide %25, %cst_9 : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %28 = stablehlo.divide %15, %27 : tensor<13xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [0] : (tensor<13xf32>) -> tensor<13x1xf32>
    %cst_10 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %30 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<13x1xf32>
    %31 = stablehlo.power %29, %30 : tensor<13x1xf32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [0, 1] : (tensor<13x1xf32>) -> tensor<13x20xf32>
    %33 = stablehlo.multiply %0, %32 : tensor<13x20xf32>
    %cst_11 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %34 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<20xf32>
    %35 = stablehlo.power %24, %34 : tensor<20xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [1] : (tensor<20xf32>) -> tensor<1x20xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [0, 1] : (tensor<1x20xf32>) -> tensor<13x20xf32>
    %38 = stablehlo.multiply %33, %37 : tensor<13x20xf32>
    %39 = stablehlo.multiply %38, %38 : tensor<13x20xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %40 = stablehlo.reduce(%39 init: %cst_12) applies stablehlo.add across dimensions = [0, 1] : (tensor<13x20xf32>, tensor<f32>) -> tensor<f32>
    %cst_13 = stablehlo.constant dense<2.600000e+02> : tensor<f32>
    %41 = stablehlo.divide %40, %cst_13 : tensor<f32>
    %42 = stablehlo.sqrt %41 : tensor<f32>
    %cst_14 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %43 = stablehlo.maximum %cst_14, %42 : tensor<f32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %45 = stablehlo.divide %38, %44 : tensor<13x20xf32>
    %cst_15 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %46 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %47 = stablehlo.multiply %46, %45 : tensor<13x20xf32>
    %48 = stablehlo.convert %arg0 : (tensor<13x20xbf16>) -> tensor<13x20xf32>
    %49 = stablehlo.subtract %48, %47 : tensor<13x20xf32>
    %50 = stablehlo.convert %49 : (tensor<13x20xf32>) -> tensor<13x20xbf16>
    return %50, %15, %24 : tensor<13x20xbf16>, tensor<13xf32>, tensor<20xf32>
  }
}
