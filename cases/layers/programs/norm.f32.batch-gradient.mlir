// input cotangent: normal 0 1
// input x: normal 0.5 1
// input scale: normal 1 0.2
// input bias: normal 0 0.2
// input running.mean: uniform -1 1
// input running.variance: uniform 0.5 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x3x5x7xf32>, %arg1: tensor<4x3x5x7xf32>, %arg2: tensor<7xf32>, %arg3: tensor<7xf32>, %arg4: tensor<7xf32>, %arg5: tensor<7xf32>) -> (tensor<4x3x5x7xf32> {jax.result_info = "result[0]"}, tensor<7xf32> {jax.result_info = "result[1]"}, tensor<7xf32> {jax.result_info = "result[2]"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.reduce(%arg1 init: %cst) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<4x3x5x7xf32>, tensor<f32>) -> tensor<7xf32>
    %cst_0 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %2 = stablehlo.divide %0, %1 : tensor<7xf32>
    %3 = stablehlo.multiply %arg1, %arg1 : tensor<4x3x5x7xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst_1) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<4x3x5x7xf32>, tensor<f32>) -> tensor<7xf32>
    %cst_2 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %6 = stablehlo.divide %4, %5 : tensor<7xf32>
    %7 = stablehlo.multiply %2, %2 : tensor<7xf32>
    %8 = stablehlo.subtract %6, %7 : tensor<7xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %10 = stablehlo.maximum %8, %9 : tensor<7xf32>
    %11 = stablehlo.compare EQ, %8, %10, FLOAT : (tensor<7xf32>, tensor<7xf32>) -> tensor<7xi1>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %14 = stablehlo.select %11, %12, %13 : tensor<7xi1>, tensor<7xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %16 = stablehlo.compare EQ, %15, %10, FLOAT : (tensor<7xf32>, tensor<7xf32>) -> tensor<7xi1>
    %cst_7 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %19 = stablehlo.select %16, %17, %18 : tensor<7xi1>, tensor<7xf32>
    %20 = stablehlo.divide %14, %19 : tensor<7xf32>
    %21 = stablehlo.broadcast_in_dim %2, dims = [3] : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<4x3x5x7xf32>
    %23 = stablehlo.subtract %arg1, %22 : tensor<4x3x5x7xf32>
    %cst_9 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %25 = stablehlo.add %10, %24 : tensor<7xf32>
    %26 = stablehlo.rsqrt %25 : tensor<7xf32>
    %27 = stablehlo.divide %26, %25 : tensor<7xf32>
    %cst_10 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %28 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %29 = stablehlo.multiply %28, %27 : tensor<7xf32>
    %30 = stablehlo.multiply %26, %arg2 : tensor<7xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [3] : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<4x3x5x7xf32>
    %33 = stablehlo.multiply %23, %32 : tensor<4x3x5x7xf32>
    %34 = stablehlo.broadcast_in_dim %arg3, dims = [3] : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<4x3x5x7xf32>
    %36 = stablehlo.add %33, %35 : tensor<4x3x5x7xf32>
    %cst_11 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %38 = stablehlo.multiply %37, %arg4 : tensor<7xf32>
    %cst_12 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %39 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %40 = stablehlo.multiply %39, %2 : tensor<7xf32>
    %41 = stablehlo.add %38, %40 : tensor<7xf32>
    %cst_13 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %42 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %43 = stablehlo.multiply %42, %arg5 : tensor<7xf32>
    %cst_14 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %44 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %45 = stablehlo.multiply %44, %10 : tensor<7xf32>
    %46 = stablehlo.add %43, %45 : tensor<7xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %47 = stablehlo.reduce(%arg0 init: %cst_15) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<4x3x5x7xf32>, tensor<f32>) -> tensor<7xf32>
    %48 = stablehlo.reshape %47 : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %49 = stablehlo.reduce(%48 init: %cst_16) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<1x1x1x7xf32>, tensor<f32>) -> tensor<7xf32>
    %50 = stablehlo.multiply %23, %arg0 : tensor<4x3x5x7xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %51 = stablehlo.reduce(%50 init: %cst_17) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<4x3x5x7xf32>, tensor<f32>) -> tensor<7xf32>
    %52 = stablehlo.reshape %51 : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %53 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<4x3x5x7xf32>
    %54 = stablehlo.multiply %arg0, %53 : tensor<4x3x5x7xf32>
    %cst_18 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %55 = stablehlo.reduce(%52 init: %cst_18) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<1x1x1x7xf32>, tensor<f32>) -> tensor<7xf32>
    %56 = stablehlo.multiply %26, %55 : tensor<7xf32>
    %57 = stablehlo.multiply %55, %arg2 : tensor<7xf32>
    %58 = stablehlo.multiply %57, %29 : tensor<7xf32>
    %59 = stablehlo.negate %54 : tensor<4x3x5x7xf32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %60 = stablehlo.reduce(%59 init: %cst_19) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<4x3x5x7xf32>, tensor<f32>) -> tensor<7xf32>
    %61 = stablehlo.reshape %60 : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %cst_20 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %62 = stablehlo.reduce(%61 init: %cst_20) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<1x1x1x7xf32>, tensor<f32>) -> tensor<7xf32>
    %63 = stablehlo.multiply %58, %20 : tensor<7xf32>
    %64 = stablehlo.negate %63 : tensor<7xf32>
    %65 = stablehlo.multiply %2, %64 : tensor<7xf32>
    %66 = stablehlo.add %62, %65 : tensor<7xf32>
    %67 = stablehlo.multiply %64, %2 : tensor<7xf32>
    %68 = stablehlo.add %66, %67 : tensor<7xf32>
    %cst_21 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %69 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %70 = stablehlo.divide %63, %69 : tensor<7xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [3] : (tensor<7xf32>) -> tensor<4x3x5x7xf32>
    %72 = stablehlo.multiply %arg1, %71 : tensor<4x3x5x7xf32>
    %73 = stablehlo.add %54, %72 : tensor<4x3x5x7xf32>
    %74 = stablehlo.multiply %71, %arg1 : tensor<4x3x5x7xf32>
    %75 = stablehlo.add %73, %74 : tensor<4x3x5x7xf32>
    %cst_22 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %76 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %77 = stablehlo.divide %68, %76 : tensor<7xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [3] : (tensor<7xf32>) -> tensor<4x3x5x7xf32>
    %79 = stablehlo.add %75, %78 : tensor<4x3x5x7xf32>
    %cst_23 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %80 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %cst_24 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %81 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<7xf32>
    return %79, %56, %49 : tensor<4x3x5x7xf32>, tensor<7xf32>, tensor<7xf32>
  }
}
