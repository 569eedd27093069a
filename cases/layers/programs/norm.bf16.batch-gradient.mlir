// input cotangent: normal 0 1
// input x: normal 0.5 1
// input scale: normal 1 0.2
// input bias: normal 0 0.2
// input running.mean: uniform -1 1
// input running.variance: uniform 0.5 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x3x5x7xbf16>, %arg1: tensor<4x3x5x7xbf16>, %arg2: tensor<7xf32>, %arg3: tensor<7xf32>, %arg4: tensor<7xf32>, %arg5: tensor<7xf32>) -> (tensor<4x3x5x7xbf16> {jax.result_info = "result[0]"}, tensor<7xf32> {jax.result_info = "result[1]"}, tensor<7xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convert %arg1 : (tensor<4x3x5x7xbf16>) -> tensor<4x3x5x7xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<4x3x5x7xf32>, tensor<f32>) -> tensor<7xf32>
    %cst_0 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %3 = stablehlo.divide %1, %2 : tensor<7xf32>
    %4 = stablehlo.multiply %0, %0 : tensor<4x3x5x7xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.reduce(%4 init: %cst_1) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<4x3x5x7xf32>, tensor<f32>) -> tensor<7xf32>
    %cst_2 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %7 = stablehlo.divide %5, %6 : tensor<7xf32>
    %8 = stablehlo.multiply %3, %3 : tensor<7xf32>
    %9 = stablehlo.subtract %7, %8 : tensor<7xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %11 = stablehlo.maximum %9, %10 : tensor<7xf32>
    %12 = stablehlo.compare EQ, %9, %11, FLOAT : (tensor<7xf32>, tensor<7xf32>) -> tensor<7xi1>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<7xi1>, tensor<7xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %17 = stablehlo.compare EQ, %16, %11, FLOAT : (tensor<7xf32>, tensor<7xf32>) -> tensor<7xi1>
    %cst_7 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %20 = stablehlo.select %17, %18, %19 : tensor<7xi1>, tensor<7xf32>
    %21 = stablehlo.divide %15, %20 : tensor<7xf32>
    %22 = stablehlo.broadcast_in_dim %3, dims = [3] : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<4x3x5x7xf32>
    %24 = stablehlo.subtract %0, %23 : tensor<4x3x5x7xf32>
    %cst_9 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %25 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %26 = stablehlo.add %11, %25 : tensor<7xf32>
    %27 = stablehlo.rsqrt %26 : tensor<7xf32>
    %28 = stablehlo.divide %27, %26 : tensor<7xf32>
    %cst_10 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %29 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %30 = stablehlo.multiply %29, %28 : tensor<7xf32>
    %31 = stablehlo.multiply %27, %arg2 : tensor<7xf32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [3] : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<4x3x5x7xf32>
    %34 = stablehlo.multiply %24, %33 : tensor<4x3x5x7xf32>
    %35 = stablehlo.broadcast_in_dim %arg3, dims = [3] : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<4x3x5x7xf32>
    %37 = stablehlo.add %34, %36 : tensor<4x3x5x7xf32>
    %cst_11 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %38 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %39 = stablehlo.multiply %38, %arg4 : tensor<7xf32>
    %cst_12 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %40 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %41 = stablehlo.multiply %40, %3 : tensor<7xf32>
    %42 = stablehlo.add %39, %41 : tensor<7xf32>
    %cst_13 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %43 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %44 = stablehlo.multiply %43, %arg5 : tensor<7xf32>
    %cst_14 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %45 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %46 = stablehlo.multiply %45, %11 : tensor<7xf32>
    %47 = stablehlo.add %44, %46 : tensor<7xf32>
    %48 = stablehlo.convert %37 : (tensor<4x3x5x7xf32>) -> tensor<4x3x5x7xbf16>
    %49 = stablehlo.convert %arg0 : (tensor<4x3x5x7xbf16>) -> tensor<4x3x5x7xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %50 = stablehlo.reduce(%49 init: %cst_15) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<4x3x5x7xf32>, tensor<f32>) -> tensor<7xf32>
    %51 = stablehlo.reshape %50 : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %52 = stablehlo.reduce(%51 init: %cst_16) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<1x1x1x7xf32>, tensor<f32>) -> tensor<7xf32>
    %53 = stablehlo.multiply %24, %49 : tensor<4x3x5x7xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %54 = stablehlo.reduce(%53 init: %cst_17) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<4x3x5x7xf32>, tensor<f32>) -> tensor<7xf32>
    %55 = stablehlo.reshape %54 : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %56 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<4x3x5x7xf32>
    %57 = stablehlo.multiply %49, %56 : tensor<4x3x5x7xf32>
    %cst_18 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %58 = stablehlo.reduce(%55 init: %cst_18) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<1x1x1x7xf32>, tensor<f32>) -> tensor<7xf32>
    %59 = stablehlo.multiply %27, %58 : tensor<7xf32>
    %60 = stablehlo.multiply %58, %arg2 : tensor<7xf32>
    %61 = stablehlo.multiply %60, %30 : tensor<7xf32>
    %62 = stablehlo.negate %57 : tensor<4x3x5x7xf32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %63 = stablehlo.reduce(%62 init: %cst_19) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<4x3x5x7xf32>, tensor<f32>) -> tensor<7xf32>
    %64 = stablehlo.reshape %63 : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %cst_20 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %65 = stablehlo.reduce(%64 init: %cst_20) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<1x1x1x7xf32>, tensor<f32>) -> tensor<7xf32>
    %66 = stablehlo.multiply %61, %21 : tensor<7xf32>
    %67 = stablehlo.negate %66 : tensor<7xf32>
    %68 = stablehlo.multiply %3, %67 : tensor<7xf32>
    %69 = stablehlo.add %65, %68 : tensor<7xf32>
    %70 = stablehlo.multiply %67, %3 : tensor<7xf32>
    %71 = stablehlo.add %69, %70 : tensor<7xf32>
    %cst_21 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %72 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %73 = stablehlo.divide %66, %72 : tensor<7xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [3] : (tensor<7xf32>) -> tensor<4x3x5x7xf32>
    %75 = stablehlo.multiply %0, %74 : tensor<4x3x5x7xf32>
    %76 = stablehlo.add %57, %75 : tensor<4x3x5x7xf32>
    %77 = stablehlo.multiply %74, %0 : tensor<4x3x5x7xf32>
    %78 = stablehlo.add %76, %77 : tensor<4x3x5x7xf32>
    %cst_22 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %79 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %80 = stablehlo.divide %71, %79 : tensor<7xf32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [3] : (tensor<7xf32>) -> tensor<4x3x5x7xf32>
    %82 = stablehlo.add %78, %81 : tensor<4x3x5x7xf32>
    %83 = stablehlo.convert %82 : (tensor<4x3x5x7xf32>) -> tensor<4x3x5x7xbf16>
    %cst_23 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %84 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %cst_24 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %85 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<7xf32>
    return %83, %59, %52 : tensor<4x3x5x7xbf16>, tensor<7xf32>, tensor<7xf32>
  }
}
