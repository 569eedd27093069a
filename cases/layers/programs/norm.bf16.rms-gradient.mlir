// input cotangent: normal 0 1
// input x: normal 0 1
// input scale: normal 1 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x5x48xbf16>, %arg1: tensor<2x5x48xbf16>, %arg2: tensor<48xf32>) -> (tensor<2x5x48xbf16> {jax.result_info = "result[0]"}, tensor<48xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.convert %arg1 : (tensor<2x5x48xbf16>) -> tensor<2x5x48xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<2x5x48xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<2x5x48xf32>, tensor<f32>) -> tensor<2x5xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %cst_0 = stablehlo.constant dense<4.800000e+01> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %5 = stablehlo.divide %3, %4 : tensor<2x5x1xf32>
    %cst_1 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %7 = stablehlo.add %5, %6 : tensor<2x5x1xf32>
    %8 = stablehlo.rsqrt %7 : tensor<2x5x1xf32>
    %9 = stablehlo.divide %8, %7 : tensor<2x5x1xf32>
    %cst_2 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %11 = stablehlo.multiply %10, %9 : tensor<2x5x1xf32>
    %12 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2] : (tensor<2x5x1xf32>) -> tensor<2x5x48xf32>
    %13 = stablehlo.multiply %0, %12 : tensor<2x5x48xf32>
    %14 = stablehlo.broadcast_in_dim %arg2, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1, 2] : (tensor<1x1x48xf32>) -> tensor<2x5x48xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<2x5x48xf32>
    %17 = stablehlo.convert %16 : (tensor<2x5x48xf32>) -> tensor<2x5x48xbf16>
    %18 = stablehlo.convert %arg0 : (tensor<2x5x48xbf16>) -> tensor<2x5x48xf32>
    %19 = stablehlo.multiply %13, %18 : tensor<2x5x48xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %20 = stablehlo.reduce(%19 init: %cst_3) applies stablehlo.add across dimensions = [0, 1] : (tensor<2x5x48xf32>, tensor<f32>) -> tensor<48xf32>
    %21 = stablehlo.reshape %20 : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %22 = stablehlo.broadcast_in_dim %14, dims = [0, 1, 2] : (tensor<1x1x48xf32>) -> tensor<2x5x48xf32>
    %23 = stablehlo.multiply %18, %22 : tensor<2x5x48xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %24 = stablehlo.reduce(%21 init: %cst_4) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<48xf32>
    %25 = stablehlo.multiply %0, %23 : tensor<2x5x48xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %26 = stablehlo.reduce(%25 init: %cst_5) applies stablehlo.add across dimensions = [2] : (tensor<2x5x48xf32>, tensor<f32>) -> tensor<2x5xf32>
    %27 = stablehlo.reshape %26 : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %28 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2] : (tensor<2x5x1xf32>) -> tensor<2x5x48xf32>
    %29 = stablehlo.multiply %23, %28 : tensor<2x5x48xf32>
    %30 = stablehlo.multiply %27, %11 : tensor<2x5x1xf32>
    %cst_6 = stablehlo.constant dense<4.800000e+01> : tensor<f32>
    %31 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %32 = stablehlo.divide %30, %31 : tensor<2x5x1xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %33 = stablehlo.reduce(%32 init: %cst_7) applies stablehlo.add across dimensions = [2] : (tensor<2x5x1xf32>, tensor<f32>) -> tensor<2x5xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x48xf32>
    %35 = stablehlo.multiply %0, %34 : tensor<2x5x48xf32>
    %36 = stablehlo.add %29, %35 : tensor<2x5x48xf32>
    %37 = stablehlo.multiply %34, %0 : tensor<2x5x48xf32>
    %38 = stablehlo.add %36, %37 : tensor<2x5x48xf32>
    %39 = stablehlo.convert %38 : (tensor<2x5x48xf32>) -> tensor<2x5x48xbf16>
    return %39, %24 : tensor<2x5x48xbf16>, tensor<48xf32>
  }
}
