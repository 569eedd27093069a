// input cotangent: normal 0 1
// input q: normal 0 1
// input k: normal 0 1
// input v: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x11x3x12xbf16>, %arg1: tensor<2x11x3x12xbf16>, %arg2: tensor<2x11x1x12xbf16>, %arg3: tensor<2x11x1x12xbf16>) -> (tensor<2x11x3x12xbf16> {jax.result_info = "result[0]"}, tensor<2x11x1x12xbf16> {jax.result_info = "result[1]"}, tensor<2x11x1x12xbf16> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [0, 1, 2, 4] : (tensor<2x11x1x12xbf16>) -> tensor<2x11x1x3x12xbf16>
    %1 = stablehlo.reshape %0 : (tensor<2x11x1x3x12xbf16>) -> tensor<2x11x3x12xbf16>
    %2 = stablehlo.broadcast_in_dim %arg3, dims = [0, 1, 2, 4] : (tensor<2x11x1x12xbf16>) -> tensor<2x11x1x3x12xbf16>
    %3 = stablehlo.reshape %2 : (tensor<2x11x1x3x12xbf16>) -> tensor<2x11x3x12xbf16>
    %cst = stablehlo.constant dense<2.890630e-01> : tensor<bf16>
    %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<2x11x3x12xbf16>
    %5 = stablehlo.multiply %arg1, %4 : tensor<2x11x3x12xbf16>
    %6 = stablehlo.dot_general %5, %1, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x11x3x12xbf16>, tensor<2x11x3x12xbf16>) -> tensor<2x3x11x11xbf16>
    %cst_0 = stablehlo.constant dense<5.000000e+00> : tensor<bf16>
    %7 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<2x3x11x11xbf16>
    %8 = stablehlo.divide %6, %7 : tensor<2x3x11x11xbf16>
    %9 = stablehlo.tanh %8 : tensor<2x3x11x11xbf16>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %10 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<2x3x11x11xbf16>
    %11 = stablehlo.subtract %10, %9 : tensor<2x3x11x11xbf16>
    %cst_2 = stablehlo.constant dense<5.000000e+00> : tensor<bf16>
    %12 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<bf16>) -> tensor<2x3x11x11xbf16>
    %13 = stablehlo.multiply %12, %9 : tensor<2x3x11x11xbf16>
    %14 = stablehlo.iota dim = 0 : tensor<11xi32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0] : (tensor<11xi32>) -> tensor<11x1xi32>
    %16 = stablehlo.broadcast_in_dim %14, dims = [1] : (tensor<11xi32>) -> tensor<1x11xi32>
    %17 = stablehlo.broadcast_in_dim %15, dims = [0, 1] : (tensor<11x1xi32>) -> tensor<11x11xi32>
    %18 = stablehlo.broadcast_in_dim %16, dims = [0, 1] : (tensor<1x11xi32>) -> tensor<11x11xi32>
    %19 = stablehlo.subtract %17, %18 : tensor<11x11xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %20 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<11x11xi32>
    %21 = stablehlo.compare GE, %19, %20, SIGNED : (tensor<11x11xi32>, tensor<11x11xi32>) -> tensor<11x11xi1>
    %c_3 = stablehlo.constant dense<4> : tensor<i32>
    %22 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<11x11xi32>
    %23 = stablehlo.compare LT, %19, %22, SIGNED : (tensor<11x11xi32>, tensor<11x11xi32>) -> tensor<11x11xi1>
    %24 = stablehlo.and %21, %23 : tensor<11x11xi1>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %cst_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %25 = call @_where(%24, %c_4, %cst_5) : (tensor<11x11xi1>, tensor<i32>, tensor<f32>) -> tensor<11x11xf32>
    %26 = stablehlo.convert %13 : (tensor<2x3x11x11xbf16>) -> tensor<2x3x11x11xf32>
    %27 = stablehlo.convert %25 : tensor<11x11xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [2, 3] : (tensor<11x11xf32>) -> tensor<1x1x11x11xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [0, 1, 2, 3] : (tensor<1x1x11x11xf32>) -> tensor<2x3x11x11xf32>
    %30 = stablehlo.add %26, %29 : tensor<2x3x11x11xf32>
    %cst_6 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %31 = stablehlo.reduce(%30 init: %cst_6) applies stablehlo.maximum across dimensions = [3] : (tensor<2x3x11x11xf32>, tensor<f32>) -> tensor<2x3x11xf32>
    %32 = stablehlo.reshape %31 : (tensor<2x3x11xf32>) -> tensor<2x3x11x1xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2, 3] : (tensor<2x3x11x1xf32>) -> tensor<2x3x11x11xf32>
    %34 = stablehlo.compare EQ, %30, %33, FLOAT : (tensor<2x3x11x11xf32>, tensor<2x3x11x11xf32>) -> tensor<2x3x11x11xi1>
    %35 = stablehlo.convert %34 : (tensor<2x3x11x11xi1>) -> tensor<2x3x11x11xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %36 = stablehlo.reduce(%35 init: %cst_7) applies stablehlo.add across dimensions = [3] : (tensor<2x3x11x11xf32>, tensor<f32>) -> tensor<2x3x11xf32>
    %cst_8 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<2x3x11xf32>
    %38 = stablehlo.maximum %37, %31 : tensor<2x3x11xf32>
    %39 = stablehlo.compare EQ, %31, %38, FLOAT : (tensor<2x3x11xf32>, tensor<2x3x11xf32>) -> tensor<2x3x11xi1>
    %cst_9 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %40 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<2x3x11xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %41 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<2x3x11xf32>
    %42 = stablehlo.select %39, %40, %41 : tensor<2x3x11xi1>, tensor<2x3x11xf32>
    %cst_11 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %43 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<2x3x11xf32>
    %44 = stablehlo.compare EQ, %43, %38, FLOAT : (tensor<2x3x11xf32>, tensor<2x3x11xf32>) -> tensor<2x3x11xi1>
    %cst_12 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %45 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<2x3x11xf32>
    %cst_13 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %46 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<2x3x11xf32>
    %47 = stablehlo.select %44, %45, %46 : tensor<2x3x11xi1>, tensor<2x3x11xf32>
    %48 = stablehlo.divide %42, %47 : tensor<2x3x11xf32>
    %49 = stablehlo.broadcast_in_dim %38, dims = [0, 1, 2] : (tensor<2x3x11xf32>) -> tensor<2x3x11x1xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<2x3x11x1xf32>) -> tensor<2x3x11x11xf32>
    %51 = stablehlo.subtract %30, %50 : tensor<2x3x11x11xf32>
    %52 = stablehlo.exponential %51 : tensor<2x3x11x11xf32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %53 = stablehlo.reduce(%52 init: %cst_14) applies stablehlo.add across dimensions = [3] : (tensor<2x3x11x11xf32>, tensor<f32>) -> tensor<2x3x11xf32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2] : (tensor<2x3x11xf32>) -> tensor<2x3x11x1xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3] : (tensor<2x3x11x1xf32>) -> tensor<2x3x11x11xf32>
    %56 = stablehlo.divide %52, %55 : tensor<2x3x11x11xf32>
    %57 = stablehlo.multiply %54, %54 : tensor<2x3x11x1xf32>
    %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %58 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<2x3x11x1xf32>
    %59 = stablehlo.divide %58, %57 : tensor<2x3x11x1xf32>
    %60 = stablehlo.convert %56 : (tensor<2x3x11x11xf32>) -> tensor<2x3x11x11xbf16>
    %61 = stablehlo.dot_general %3, %60, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x11x3x12xbf16>, tensor<2x3x11x11xbf16>) -> tensor<2x3x12x11xbf16>
    %62 = stablehlo.transpose %61, dims = [0, 3, 1, 2] : (tensor<2x3x12x11xbf16>) -> tensor<2x11x3x12xbf16>
    %63 = stablehlo.transpose %arg0, dims = [0, 2, 3, 1] : (tensor<2x11x3x12xbf16>) -> tensor<2x3x12x11xbf16>
    %64 = stablehlo.dot_general %63, %3, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x3x12x11xbf16>, tensor<2x11x3x12xbf16>) -> tensor<2x3x11x11xbf16>
    %65 = stablehlo.dot_general %63, %60, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2], precision = [DEFAULT, DEFAULT] : (tensor<2x3x12x11xbf16>, tensor<2x3x11x11xbf16>) -> tensor<2x3x12x11xbf16>
    %66 = stablehlo.transpose %65, dims = [0, 3, 1, 2] : (tensor<2x3x12x11xbf16>) -> tensor<2x11x3x12xbf16>
    %67 = stablehlo.convert %64 : (tensor<2x3x11x11xbf16>) -> tensor<2x3x11x11xf32>
    %68 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3] : (tensor<2x3x11x1xf32>) -> tensor<2x3x11x11xf32>
    %69 = stablehlo.multiply %67, %68 : tensor<2x3x11x11xf32>
    %70 = stablehlo.multiply %69, %52 : tensor<2x3x11x11xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %71 = stablehlo.reduce(%70 init: %cst_16) applies stablehlo.add across dimensions = [3] : (tensor<2x3x11x11xf32>, tensor<f32>) -> tensor<2x3x11xf32>
    %72 = stablehlo.reshape %71 : (tensor<2x3x11xf32>) -> tensor<2x3x11x1xf32>
    %73 = stablehlo.negate %72 : tensor<2x3x11x1xf32>
    %74 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2, 3] : (tensor<2x3x11x1xf32>) -> tensor<2x3x11x11xf32>
    %75 = stablehlo.divide %67, %74 : tensor<2x3x11x11xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %76 = stablehlo.reduce(%73 init: %cst_17) applies stablehlo.add across dimensions = [3] : (tensor<2x3x11x1xf32>, tensor<f32>) -> tensor<2x3x11xf32>
    %77 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2] : (tensor<2x3x11xf32>) -> tensor<2x3x11x11xf32>
    %78 = stablehlo.add %75, %77 : tensor<2x3x11x11xf32>
    %79 = stablehlo.multiply %78, %52 : tensor<2x3x11x11xf32>
    %80 = stablehlo.convert %79 : (tensor<2x3x11x11xf32>) -> tensor<2x3x11x11xbf16>
    %cst_18 = stablehlo.constant dense<5.000000e+00> : tensor<bf16>
    %81 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<bf16>) -> tensor<2x3x11x11xbf16>
    %82 = stablehlo.multiply %81, %80 : tensor<2x3x11x11xbf16>
    %83 = stablehlo.multiply %82, %11 : tensor<2x3x11x11xbf16>
    %84 = stablehlo.multiply %83, %9 : tensor<2x3x11x11xbf16>
    %85 = stablehlo.add %83, %84 : tensor<2x3x11x11xbf16>
    %cst_19 = stablehlo.constant dense<5.000000e+00> : tensor<bf16>
    %86 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<bf16>) -> tensor<2x3x11x11xbf16>
    %87 = stablehlo.divide %85, %86 : tensor<2x3x11x11xbf16>
    %88 = stablehlo.dot_general %87, %5, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x3x11x11xbf16>, tensor<2x11x3x12xbf16>) -> tensor<2x3x11x12xbf16>
    %89 = stablehlo.transpose %88, dims = [0, 2, 1, 3] : (tensor<2x3x11x12xbf16>) -> tensor<2x11x3x12xbf16>
    %90 = stablehlo.dot_general %87, %1, batching_dims = [0, 1] x [0, 2], contracting_dims = [3] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x3x11x11xbf16>, tensor<2x11x3x12xbf16>) -> tensor<2x3x11x12xbf16>
    %91 = stablehlo.transpose %90, dims = [0, 2, 1, 3] : (tensor<2x3x11x12xbf16>) -> tensor<2x11x3x12xbf16>
    %cst_20 = stablehlo.constant dense<2.890630e-01> : tensor<bf16>
    %92 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<bf16>) -> tensor<2x11x3x12xbf16>
    %93 = stablehlo.multiply %91, %92 : tensor<2x11x3x12xbf16>
    %94 = stablehlo.reshape %66 : (tensor<2x11x3x12xbf16>) -> tensor<2x11x1x3x12xbf16>
    %cst_21 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %95 = stablehlo.reduce(%94 init: %cst_21) applies stablehlo.add across dimensions = [2, 3] : (tensor<2x11x1x3x12xbf16>, tensor<bf16>) -> tensor<2x11x12xbf16>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 3] : (tensor<2x11x12xbf16>) -> tensor<2x11x1x12xbf16>
    %97 = stablehlo.reshape %89 : (tensor<2x11x3x12xbf16>) -> tensor<2x11x1x3x12xbf16>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %98 = stablehlo.reduce(%97 init: %cst_22) applies stablehlo.add across dimensions = [2, 3] : (tensor<2x11x1x3x12xbf16>, tensor<bf16>) -> tensor<2x11x12xbf16>
    %99 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 3] : (tensor<2x11x12xbf16>) -> tensor<2x11x1x12xbf16>
    return %93, %99, %96 : tensor<2x11x3x12xbf16>, tensor<2x11x1x12xbf16>, tensor<2x11x1x12xbf16>
  }
  func.func private @_where(%arg0: tensor<11x11xi1>, %arg1: tensor<i32>, %arg2: tensor<f32>) -> tensor<11x11xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<11x11xf32>
    %2 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<11x11xf32>
    %3 = stablehlo.select %arg0, %1, %2 : tensor<11x11xi1>, tensor<11x11xf32>
    return %3 : tensor<11x11xf32>
  }
}
